import Ledger
import Reports
import Support
import Testing

@testable import TestSupport

struct TopGroupTests {
    /// Few distinct amounts make many ties at the edge of the top.
    @Test(arguments: ["total desc", "total asc", "count desc"])
    func theTopGroupsAreTheFirstOfAll(order: String) throws {
        var random = SeededRandom(seed: 7)
        let rows = (0..<200).map { _ in
            "2025-03-01 \(Int.random(in: 1...4, using: &random)) Shop\(Int.random(in: 100..<190, using: &random)) Food"
        }
        func names(_ keys: String) throws -> [Substring] {
            let site = try Sandbox(
                sql: Sandbox.table(rows),
                files: [
                    "expense-site.yml": "builtInPages: false",
                    "content/index.md": block("table", "by: name", "sort: \(order)", keys),
                ])
            return try site.built().split(separator: " ").filter { $0.hasPrefix("Shop") }
        }
        let all = try names("")
        #expect(all.count > 50)
        #expect(try names("top: 7") == Array(all.prefix(7)))
    }

    /// Without a `sort`, most texts are folded before they are named. With one, none is.
    @Test(arguments: 1...20)
    func foldingEarlyChangesNothing(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let entries = (0..<300).map { _ in
            let isMissing = random.happens(perThousand: 5 * seed)
            let name =
                isMissing
                ? random.pick([nil, "", "Unknown"]) : "Shop \(random.number(in: 1...120))"
            return TestRows.Entry(
                day: TestRows.today, cents: random.number(in: -2...6), name: name, kind: .expense)
        }
        let expenses = Expenses(TestRows(entries))
        var axis = Axis(.field(.name))
        axis.top = 1 + seed % 6
        let early = try Breakdown(expenses.all, by: axis, in: expenses.context)
        axis.order = [GroupOrder(.measure(.total), isAscending: false)]
        let late = try Breakdown(expenses.all, by: axis, in: expenses.context)

        #expect(early.groups.keys == late.groups.keys)
        #expect(early.groups.members == late.groups.members)
        #expect(early.tallies == late.tallies)
    }
}
