import Ledger
import Query
import Testing

@testable import TestSupport

struct FilterTests {
    private typealias Case = (predicate: String, rows: [Row])

    private let rows = TestRows([
        .init(cents: 100),
        .init(day: TestRows.today - 365, cents: 4999, name: "Straße", category: "Food", notes: ""),
        .init(
            day: TestRows.today - 15, cents: 250, name: "Café", category: "Food:Coffee",
            notes: "a\nb", tags: ["trip"]),
        .init(
            day: TestRows.today - 7, cents: -2000, name: "5* Øl_", category: "Foodstuff",
            isBusiness: true),
        .init(
            day: TestRows.today, cents: 10000, name: "cafe 12", notes: "%@ $x",
            tags: ["gift", "trip"]),
    ])

    private static let numbers: [Case] = [
        ("amount == 49.99", [1]),
        ("amount = 10 / 4", [2]),
        ("amount => 0x64", [4]),
        ("amount =< -2e1", [3]),
        ("amount == 2 + 2 * 7 ** 2", [4]),
        ("(amount + 1) * 2 == 7", [2]),
        ("50 < amount", [4]),
        ("amount BETWEEN {100,2.5}", [1, 2, 4]),
        ("amount == 2.505", []),
        ("amount NOT IN {1, 100}", [1, 2, 3]),
        ("abs(amount) == sum({5, 15})", [3]),
        ("floor(amount) == 49 OR ceiling(amount) == 3", [1, 2]),
        ("amount == max({1, average({2, 3})})", [2]),
    ]

    private static let logic: [Case] = [
        ("isBusiness", [3]),
        ("!isBusiness AND amount > 50", [4]),
        ("SELF.isBusiness == 1", [3]),
        ("TRUEPREDICATE OR FALSEPREDICATE AND FALSEPREDICATE", [0, 1, 2, 3, 4]),
    ]

    private static let texts: [Case] = [
        ("length(name) == 4 && uppercase(name) == 'CAFÉ'", [2]),
        ("name ==[c] 'STRASSE'", [1]),
        ("name [c] == 'CAFÉ'", [2]),
        ("name CONTAINS[cd] 'CAFE'", [2, 4]),
        ("name BEGINSWITH[d] 'Cafe'", [2]),
        ("name CONTAINS[d] 'Ol'", []),
        (#"name == 'Cafe\u0301'"#, [2]),
        ("name IN[c] {'CAFÉ', 'x'}", [2]),
        ("name IN {'1', '2', '3', '4', '5', '6', '7', '8', 'Café'}", [2]),
        ("name == 'CAFÉ' OR name ENDSWITH[c] 'SSE' OR name BEGINSWITH 'c'", [1, 4]),
        ("name IN 'Le Café'", [2]),
        ("name < 'a'", [1, 2, 3]),
        (#"name LIKE '?\\**'"#, [3]),
        ("name LIKE 'Caf_'", []),
        (#"name MATCHES '.*\d'"#, [4]),
        (#"name MATCHES[cd] 'CAFE\D*'"#, [2]),
        ("notes MATCHES 'a.b'", [2]),
        ("name MATCHES 'Caf'", []),
        ("notes == '%@ $x'", [4]),
        ("category UNDER 'Food'", [1, 2]),
        ("category.name UNDER {'Food:Coffee', 'Foodstuff'}", [2, 3]),
    ]

    private static let blanks: [Case] = [
        ("notes == nil", [0, 3]),
        ("notes != ''", [0, 2, 3, 4]),
        ("NOT notes CONTAINS 'a'", [0, 1, 3, 4]),
        ("notes CONTAINS ''", []),
        ("notes LIKE ''", []),
        ("tags == nil", [0, 1, 3]),
        ("date == nil", [0]),
    ]

    private static let lists: [Case] = [
        ("'trip' IN tags", [2, 4]),
        ("tags CONTAINS 'gift'", [4]),
        ("tags.@count == 2", [4]),
        ("ANY tags BEGINSWITH 'g'", [4]),
        ("ALL tags == 'trip'", [0, 1, 2, 3]),
        ("NONE tags == 'trip'", [0, 1, 3]),
    ]

    private static let dates: [Case] = [
        ("date <= '2025-02-28'", [1, 2]),
        ("date >= $today - 7 days", [3, 4]),
        ("date == $today - 1 year", [1]),
        ("date == '2025-03-31' - 1 month", [2]),
        ("date == now()", [4]),
        ("date >= $startOfYear AND date < $startOfMonth", [2]),
        ("date == CAST(763689600, 'NSDate')", [4]),
    ]

    @Test(arguments: [numbers, logic, texts, blanks, lists, dates].flatMap(\.self))
    func selects(predicate: String, expected: [Row]) throws {
        #expect(try rows.select(predicate) == expected)
    }

    @Test func keepsGivenRowsWhicheverListIsLonger() throws {
        #expect(try Filter(among: [1, 4]).select(from: [0, 1, 2, 3]) == [1])
        #expect(try Filter(among: [0, 1, 2, 3]).select(from: [1, 4]) == [1])
    }

    @Test func isEverythingOnlyWithoutTests() {
        #expect(Filter(all: [.everything, .everything]).isEverything)
        #expect(!Filter(all: [.everything, Filter(among: rows.all)]).isEverything)
    }

    @Test func reportsAnOverflowInSomeRow() {
        let faults = Fault.all { _ in _ = try rows.select("amount ** 100 > 1") }
        #expect(faults == [Fault(at: "amount ** 100", "the result of this is too large")])
    }
}
