import Ledger
import Support
import Testing

@testable import TestSupport

struct FilterPropertyTests {
    /// A predicate, and the same test written in Swift.
    private struct Twin {
        let text: String
        let holds: (TestRows.Entry) -> Bool

        init(_ text: String, holds: @escaping (TestRows.Entry) -> Bool) {
            self.text = text
            self.holds = holds
        }
    }

    private func orderings(_ random: inout SeededRandom) -> [Twin] {
        let orders: [String: (Int, Int) -> Bool] = [
            "<": (<), "<=": (<=), ">": (>), ">=": (>=), "==": (==), "!=": (!=),
        ]
        let (symbol, order) = random.pick(orders.sorted { $0.key < $1.key })
        let dollars = random.number(in: -10...50)
        let otherDollars = random.number(in: -10...50)
        let cents = dollars * 100
        let between = min(cents, otherDollars * 100)...max(cents, otherDollars * 100)
        let day = TestRows.today - random.number(in: 0...500)
        return [
            Twin("amount \(symbol) \(dollars)") { order($0.cents, cents) },
            Twin("\(dollars) \(symbol) amount") { order(cents, $0.cents) },
            Twin("amount \(symbol) \(dollars) / 3") { order($0.cents * 3, cents) },
            Twin("amount * 2 \(symbol) \(dollars)") { order($0.cents * 2, cents) },
            Twin("amount BETWEEN {\(dollars), \(otherDollars)}") { between.contains($0.cents) },
            Twin("date \(symbol) '\(day.iso)'") { entry in
                entry.day == .undated ? symbol == "!=" : order(entry.day - day, 0)
            },
        ]
    }

    private func textTests(_ random: inout SeededRandom) -> [Twin] {
        let word = random.pick(["cafe", "ba", "item", "e", "2", "bar"])
        let branch = random.pick(["Food", "Food:Out", "Home", "Home:Rent"])
        func plainName(_ entry: TestRows.Entry) -> String {
            (entry.name ?? "").lowercased().replacing("é", with: "e")
        }
        return [
            Twin("name CONTAINS[cd] '\(word)'") { plainName($0).contains(word) },
            Twin("name BEGINSWITH '\(word)'") { $0.name?.hasPrefix(word) == true },
            Twin("name ENDSWITH[cd] '\(word)'") { plainName($0).hasSuffix(word) },
            Twin("name LIKE[cd] '*\(word)*'") { plainName($0).contains(word) },
            Twin("name IN[cd] {'\(word)', 'bakery'}") { [word, "bakery"].contains(plainName($0)) },
            Twin("name != '\(word)'") { $0.name != word },
            Twin("name == nil") { $0.name == nil },
            Twin("category UNDER '\(branch)'") { "\($0.category ?? ""):".hasPrefix(branch + ":") },
            Twin("isBusiness") { $0.isBusiness },
            Twin("'gift' IN tags") { $0.tags.contains("gift") },
        ]
    }

    private func predicate(depth: Int, _ random: inout SeededRandom) -> Twin {
        guard depth > 0 else {
            let comparisons = orderings(&random) + textTests(&random)
            return random.pick(comparisons)
        }
        let left = predicate(depth: depth - 1, &random)
        let right = predicate(depth: depth - 1, &random)
        return random.pick([
            Twin("(\(left.text) AND \(right.text))") { left.holds($0) && right.holds($0) },
            Twin("(\(left.text) OR \(right.text))") { left.holds($0) || right.holds($0) },
            Twin("NOT \(left.text)") { !left.holds($0) },
        ])
    }

    @Test(arguments: 1...4)
    func aPredicateAndItsOppositeAgreeWithARowByRowTest(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let rows = TestRows(count: 120, using: &random)
        for round in 0..<80 {
            let twin = predicate(depth: round % 4, &random)
            let passing = rows.all.filter { twin.holds(rows.entries[$0]) }
            let failing = rows.all.filter { !twin.holds(rows.entries[$0]) }
            #expect(try rows.select(twin.text) == passing, "\(twin.text)")
            #expect(try rows.select("NOT (\(twin.text))") == failing, "\(twin.text)")
        }
    }
}
