import Ledger
import Query
import Support
import Testing

@testable import TestSupport

@Suite struct SortingTests {
    private func keys(_ text: String, by collation: Collation = .compare, in rows: TestRows) throws
        -> [SortKey]
    {
        try WrittenSortKey.list(SourceText(text, named: "sort")).map {
            try SortKey(
                WrittenSortKey(name: $0.name, isAscending: $0.isAscending, collation: collation),
                in: rows.ledger)
        }
    }

    @Test(arguments: 1...4)
    func theFirstRowsAreThoseOfAFullSort(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let rows = TestRows(count: 300, using: &random)
        let names = TestRows.names.compactMap(\.self).sorted {
            $0.utf8.lexicographicallyPrecedes($1.utf8)
        }
        let ranks: [(field: String, rank: (TestRows.Entry) -> Int?)] = [
            ("date", { $0.day == .undated ? nil : Int($0.day.number) }), ("amount", { $0.cents }),
            ("isBusiness", { $0.isBusiness ? 1 : 0 }),
            ("name", { $0.name.flatMap(names.firstIndex) }),
        ]
        for _ in 0..<20 {
            // A last key of oldest first has its own rule for ties, so the date never comes last.
            let chosen = [random.pick(ranks), random.pick(Array(ranks.dropFirst()))].map {
                ($0, random.pick([1, -1]))
            }
            let text = chosen.map { "\($0.field) \($1 > 0 ? "asc" : "desc")" }.joined(
                separator: ", ")
            let places = rows.entries.enumerated().map { row, entry in
                chosen.map { key, sign in key.rank(entry).map { $0 * sign } ?? .max } + [-row]
            }
            let expected = rows.all.sorted {
                places[Int($0)].lexicographicallyPrecedes(places[Int($1)])
            }
            let limit = random.pick([1, 7, 60, 1000])
            #expect(
                try rows.sorter.sorted(rows.all, by: keys(text, in: rows), limit: limit)
                    == Array(expected.prefix(limit)), "\(text)")
        }
    }

    @Test(arguments: [
        (Collation.localizedStandardCompare, ["éclair", "Item 2", "item 10", "Zoo"]),
        (.caseInsensitiveCompare, ["item 10", "Item 2", "Zoo", "éclair"]),
        (.compare, ["Item 2", "Zoo", "item 10", "éclair"]),
    ])
    func aSelectorOrdersTextWithNilLast(collation: Collation, expected: [String]) throws {
        let rows = TestRows(
            ["Zoo", nil, "item 10", "éclair", "Item 2"].map { TestRows.Entry(name: $0) })
        for (sort, names) in [("name", expected), ("name desc", expected.reversed())] {
            let sorted = rows.sorter.sorted(rows.all, by: try keys(sort, by: collation, in: rows))
            #expect(sorted.map { rows.entries[Int($0)].name ?? "nil" } == names + ["nil"])
        }
    }

    @Test(arguments: [
        ("dateNewest", [9, 8, 7]), ("dateOldest", [1, 2, 3]), ("amountHighest", [6, 3, 1]),
        ("amountLowest", [8, 2, 7]),
    ])
    func presets(sort: String, ids: [Int]) throws {
        #expect(try Sandbox.small().query("--sort", sort, "--limit", "3").ids == ids)
    }

    @Test func aPagesFiguresAreThoseOfItsFirstRows() throws {
        let sort =
            "sort: [{key: name, ascending: false, selector: 'compare:'}, amount asc]\nlimit: 2"
        #expect(try Sandbox.withPage(sort, "<{{total}}>").built().contains("<$66.30>"))
    }

    @Test(arguments: [
        ("-amount", "write: amount desc"), ("amount down", "asc or desc"),
        ("dateNewst", "dateNewest"),
    ])
    func refuses(sort: String, phrase: String) {
        #expect(complaint { _ in _ = try keys(sort, in: TestRows([])) }.contains(phrase))
    }
}
