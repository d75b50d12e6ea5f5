import Ledger
import Reports
import Support
import Testing

@testable import TestSupport

@Suite struct BreakdownPropertyTests {
    private static let groupings = [
        "day", "week", "month", "quarter", "year", "weekday", "category", "name", "isBusiness",
        "amount",
    ]

    @Test(arguments: groupings)
    func groupsAddUpToTheTotal(grouping: String) throws {
        var random = SeededRandom(seed: 7)
        for count in [0, 1, 5, 40, 40, 40, 150, 150] {
            let rows = TestRows(count: count, using: &random)
            let context = ReportContext(
                ledger: rows.ledger, sorter: rows.sorter, today: TestRows.today,
                calendar: SiteCalendar())
            func axis(_ name: String) throws -> Axis {
                var axis = Axis(
                    try Grouping(SourceText(name, named: "by"), in: rows.ledger),
                    depth: random.pick([nil, 1, 2]))
                axis.top = random.pick([nil, 1, 3])
                return axis
            }
            var (down, across) = (
                try axis(grouping), try axis(random.pick(["quarter", "category", "name"]))
            )
            down.isTree = random.pick([true, false])
            across.isTree = false
            let breakdown = try Breakdown(rows.all, by: down, across: across, in: context)
            func tallies(under parent: Int?) -> [Tally] {
                breakdown.tallies.indices.filter { breakdown.groups.parents[$0] == parent }.map {
                    breakdown.tallies[$0]
                }
            }
            func sum(_ tallies: [Tally]) -> Int { tallies.reduce(0) { $0 + $1.total } }

            let total = rows.entries.reduce(0) { $0 + $1.cents }
            #expect(sum(tallies(under: nil)) == total)
            #expect(tallies(under: nil).reduce(0) { $0 + $1.count } == count)
            #expect(sum(breakdown.columnTallies) == total)
            #expect(breakdown.cells.map(sum) == breakdown.tallies.map(\.total))
            for parent in Set(breakdown.groups.parents.compactMap(\.self)) {
                #expect(sum(tallies(under: parent)) == breakdown.tallies[parent].total)
            }
        }
    }
}
