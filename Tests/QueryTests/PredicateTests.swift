import Ledger
import Testing

@testable import TestSupport

@Suite struct PredicateTests {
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

    private static let selections: [(String, [Row])] = [
        ("amount == 49.99", [1]), ("amount = 10 / 4", [2]), ("amount => 0x64", [4]),
        ("amount =< -2e1", [3]),
        ("amount == 2 + 2 * 7 ** 2", [4]), ("(amount + 1) * 2 == 7", [2]), ("50 < amount", [4]),
        ("amount BETWEEN {100,2.5}", [1, 2, 4]), ("amount == 2.505", []),
        ("amount NOT IN {1, 100}", [1, 2, 3]),
        ("abs(amount) == sum({5, 15})", [3]),
        ("floor(amount) == 49 OR ceiling(amount) == 3", [1, 2]),
        ("amount == max({1, average({2, 3})})", [2]),
        ("length(name) == 4 && uppercase(name) == 'CAFÉ'", [2]),
        ("isBusiness", [3]), ("!isBusiness AND amount > 50", [4]), ("SELF.isBusiness == 1", [3]),
        ("TRUEPREDICATE OR FALSEPREDICATE AND FALSEPREDICATE", [0, 1, 2, 3, 4]),
        ("name ==[c] 'STRASSE'", [1]), ("name [c] == 'CAFÉ'", [2]),
        ("name CONTAINS[cd] 'CAFE'", [2, 4]),
        ("name BEGINSWITH[d] 'Cafe'", [2]), ("name CONTAINS[d] 'Ol'", []),
        (#"name == 'Cafe\u0301'"#, [2]),
        ("name IN[c] {'CAFÉ', 'x'}", [2]), ("name IN 'Le Café'", [2]), ("name < 'a'", [1, 2, 3]),
        (#"name LIKE '?\\**'"#, [3]), ("name LIKE 'Caf_'", []), (#"name MATCHES '.*\d'"#, [4]),
        ("notes MATCHES 'a.b'", [2]), ("name MATCHES 'Caf'", []), ("notes == '%@ $x'", [4]),
        ("notes == nil", [0, 3]), ("notes != ''", [0, 2, 3, 4]),
        ("NOT notes CONTAINS 'a'", [0, 1, 3, 4]),
        ("notes CONTAINS ''", []), ("notes LIKE ''", []),
        ("category UNDER 'Food'", [1, 2]),
        ("category.name UNDER {'Food:Coffee', 'Foodstuff'}", [2, 3]),
        ("'trip' IN tags", [2, 4]), ("tags.@count == 2", [4]), ("ANY tags BEGINSWITH 'g'", [4]),
        ("ALL tags == 'trip'", [0, 1, 2, 3]), ("NONE tags == 'trip'", [0, 1, 3]),
        ("date <= '2025-02-28'", [1, 2]), ("date == nil", [0]),
        ("date >= $today - 7 days", [3, 4]),
        ("date == $today - 1 year", [1]), ("date == '2025-03-31' - 1 month", [2]),
        ("date == now()", [4]),
        ("date >= $startOfYear AND date < $startOfMonth", [2]),
        ("date == CAST(763689600, 'NSDate')", [4]),
    ]

    @Test(arguments: selections)
    func selects(predicate: String, expected: [Row]) throws {
        #expect(try rows.select(predicate) == expected)
    }

    @Test(arguments: [
        ("amout > 5", "did you mean 'amount'?"), ("name > 5", "compares text with a number"),
        ("category == Food", "put it in quotes: 'Food'"), ("name == nots", "did you mean 'notes'?"),
        ("date > $today - 7", "length of time"), ("date > $today - 1.5 years", "whole number"),
        ("date > '2025-02-30'", "is not a date"), ("name == ‘x’", "write: name == 'x'"),
        ("name == 'Joe's'", "never closed"), ("amount > 1,000", "without separators"),
        ("amount IN {1,000, 5}", "without separators"), ("amount > $50", "without a currency sign"),
        ("name IN ('a', 'b')", "braces"), ("name CONTAIN 'a'", "did you mean 'CONTAINS'?"),
        ("amount >", "ends where a value"), ("name MATCHES '*a'", "use LIKE"),
        ("tags == 'a'", "ANY or ALL"),
        ("date > $todya", "did you mean '$today'?"), ("amount BETWEEN {1}", "two ends"),
        ("amount", "not a test"),
        ("amount * 10 ** 100 > 1", "too large"), ("name == %@", "has no argument"),
        ("'a' == 'b'", "%K"),
        (String(repeating: "NOT ", count: 101) + "isBusiness", "limit of 100"),
    ])
    func explains(predicate: String, phrase: String) {
        #expect(complaint { _ = try rows.select(predicate, log: $0) }.contains(phrase))
    }
}
