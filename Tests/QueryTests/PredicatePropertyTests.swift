import Ledger
import Support
import Testing

@testable import TestSupport

@Suite struct PredicatePropertyTests {
    /// A predicate, and the same test written in Swift.
    private typealias Pair = (text: String, holds: (TestRows.Entry) -> Bool)

    private func comparison(_ random: inout SeededRandom) -> Pair {
        let orders: [(String, (Int, Int) -> Bool)] = [
            ("<", <), ("<=", <=), (">", >), (">=", >=), ("==", ==), ("!=", !=),
        ]
        let (symbol, order) = random.pick(orders)
        let (whole, other) = (random.number(in: -10...50), random.number(in: -10...50))
        let day = TestRows.today - random.number(in: 0...500)
        let word = random.pick(["cafe", "ba", "item", "e", "2", "bar"])
        let branch = random.pick(["Food", "Food:Out", "Home", "Home:Rent"])
        func plain(_ name: String?) -> String {
            (name ?? "").lowercased().replacing("é", with: "e")
        }
        let pairs: [Pair] = [
            ("amount \(symbol) \(whole)", { order($0.cents, whole * 100) }),
            ("\(whole) \(symbol) amount", { order(whole * 100, $0.cents) }),
            ("amount \(symbol) \(whole) / 3", { order($0.cents * 3, whole * 100) }),
            ("amount * 2 \(symbol) \(whole)", { order($0.cents * 2, whole * 100) }),
            (
                "amount BETWEEN {\(whole), \(other)}",
                { (min(whole, other) * 100...max(whole, other) * 100).contains($0.cents) }
            ),
            (
                "date \(symbol) '\(day.iso)'",
                { $0.day == .undated ? symbol == "!=" : order($0.day - day, 0) }
            ),
            ("name CONTAINS[cd] '\(word)'", { plain($0.name).contains(word) }),
            ("name BEGINSWITH '\(word)'", { $0.name?.hasPrefix(word) == true }),
            ("name ENDSWITH[cd] '\(word)'", { plain($0.name).hasSuffix(word) }),
            ("name LIKE[cd] '*\(word)*'", { plain($0.name).contains(word) }),
            ("name IN[cd] {'\(word)', 'bakery'}", { [word, "bakery"].contains(plain($0.name)) }),
            ("name != '\(word)'", { $0.name != word }), ("name == nil", { $0.name == nil }),
            ("category UNDER '\(branch)'", { (($0.category ?? "") + ":").hasPrefix(branch + ":") }),
            ("isBusiness", { $0.isBusiness }), ("'gift' IN tags", { $0.tags.contains("gift") }),
        ]
        return random.pick(pairs)
    }

    private func predicate(depth: Int, _ random: inout SeededRandom) -> Pair {
        guard depth > 0 else { return comparison(&random) }
        let (left, right) = (
            predicate(depth: depth - 1, &random), predicate(depth: depth - 1, &random)
        )
        let pairs: [Pair] = [
            ("(\(left.text) AND \(right.text))", { left.holds($0) && right.holds($0) }),
            ("(\(left.text) OR \(right.text))", { left.holds($0) || right.holds($0) }),
            ("NOT \(left.text)", { !left.holds($0) }),
        ]
        return random.pick(pairs)
    }

    @Test(arguments: 1...4)
    func agreesWithARowByRowTestAndSplitsTheRowsWithItsOpposite(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let rows = TestRows(count: 120, using: &random)
        for round in 0..<80 {
            let (text, holds) = predicate(depth: round % 4, &random)
            let selected = try rows.select(text)
            #expect(selected == rows.all.filter { holds(rows.entries[Int($0)]) }, "\(text)")
            #expect(try (selected + rows.select("NOT (\(text))")).sorted() == rows.all, "\(text)")
        }
    }
}
