import Ledger
import Query
import Support
import Testing

@testable import TestSupport

struct RowSorterTests {
    /// A field, with its order written in Swift. A row without a value has no rank.
    private struct RankedField {
        let name: String
        let rank: (TestRows.Entry) -> Int?
    }

    private func sorted(
        _ rows: TestRows, by sort: String, collation: Collation = .compare, limit: Int? = nil
    ) throws -> [Row] {
        let keys = try WrittenSortKey.list(SourceText(sort, named: "sort")).map { written in
            let key = WrittenSortKey(
                name: written.name, isAscending: written.isAscending, collation: collation)
            return try SortKey(key, in: rows.ledger)
        }
        return rows.sorter.sorted(rows.all, by: keys, limit: limit)
    }

    @Test(arguments: 1...4)
    func theFirstRowsAreThoseOfAFullSort(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let rows = TestRows(count: 300, using: &random)
        let names = TestRows.names.compactMap(\.self).sorted {
            $0.utf8.lexicographicallyPrecedes($1.utf8)
        }
        let date = RankedField(name: "date") { $0.day == .undated ? nil : Int($0.day.number) }
        let others = [
            RankedField(name: "amount") { $0.cents },
            RankedField(name: "isBusiness") { $0.isBusiness ? 1 : 0 },
            RankedField(name: "name") { $0.name.flatMap(names.firstIndex) },
        ]
        for _ in 0..<20 {
            var keys: [String] = []
            var places = [[Int]](repeating: [], count: rows.all.count)
            // A last key of oldest first has its own rule for ties, so the date never comes last.
            for field in [random.pick([date] + others), random.pick(others)] {
                let sign = random.pick([1, -1])
                keys.append(field.name + (sign > 0 ? " asc" : " desc"))
                for row in rows.all {
                    let rank = field.rank(rows.entries[row])
                    places[row].append(rank.map { $0 * sign } ?? Int.max)
                }
            }
            let expected = rows.all.reversed().sorted { left, right in
                places[left].lexicographicallyPrecedes(places[right])
            }
            let sort = keys.joined(separator: ", ")
            let limit = random.pick([0, 1, 7, 60, 1000])
            let found = try sorted(rows, by: sort, limit: limit)
            #expect(found == Array(expected.prefix(limit)), "\(sort)")
        }
    }

    private static let orders: [(String, [Row])] = [
        ("dateNewest", [4, 3, 2, 1, 0]), ("dateOldest", [2, 3, 4, 1, 0]),
        ("amountHighest", [1, 4, 3, 2, 0]), ("amount, date asc", [2, 3, 4, 0, 1]),
    ]

    @Test(arguments: orders)
    func undatedRowsComeLastAndTiesGoByTheDate(sort: String, expected: [Row]) throws {
        let rows = TestRows([
            .init(cents: 5), .init(cents: 9), .init(day: TestRows.today - 1, cents: 5),
            .init(day: TestRows.today - 1, cents: 5), .init(day: TestRows.today, cents: 5),
        ])
        #expect(try sorted(rows, by: sort) == expected)
    }

    @Test func noKeysMeanNewestFirst() {
        let rows = TestRows([.init(), .init(), .init()])
        #expect(rows.sorter.sorted(rows.all, by: [], limit: 2) == [2, 1])
    }

    @Test(arguments: [
        (Collation.localizedStandardCompare, ["éclair", "Item 2", "item 10", "Zoo"]),
        (.caseInsensitiveCompare, ["item 10", "Item 2", "Zoo", "éclair"]),
        (.compare, ["Item 2", "Zoo", "item 10", "éclair"]),
    ])
    func aCollationOrdersTextWithNilLast(collation: Collation, expected: [String]) throws {
        let unsorted = ["Zoo", nil, "item 10", "éclair", "Item 2"]
        let rows = TestRows(unsorted.map { TestRows.Entry(name: $0) })
        func names(by sort: String) throws -> [String] {
            try sorted(rows, by: sort, collation: collation).map { rows.entries[$0].name ?? "nil" }
        }
        #expect(try names(by: "name") == expected + ["nil"])
        #expect(try names(by: "name desc") == expected.reversed() + ["nil"])
    }

    @Test(arguments: [
        ("dateNewest", [9, 8, 7]), ("dateOldest", [1, 2, 3]), ("amountHighest", [6, 3, 1]),
        ("amountLowest", [8, 2, 7]),
    ])
    func aQueryTakesAPreset(sort: String, ids: [Int]) throws {
        #expect(try Sandbox.small().query("--sort", sort, "--limit", "3").ids == ids)
    }

    @Test func aPagesFiguresAreThoseOfItsFirstRows() throws {
        let frontMatter = """
            sort: [{key: name, ascending: false, selector: 'compare:'}, amount asc]
            limit: 2
            """
        #expect(try Sandbox.withPage(frontMatter, "<{{total}}>").built().contains("<$66.30>"))
    }
}
