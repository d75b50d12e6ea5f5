import Ledger
import Reports
import Support
import Testing

@testable import TestSupport

struct BreakdownPropertyTests {
    private static let groupings: [Grouping] =
        TimeUnit.allCases.map(Grouping.time) + [.weekday]
        + [Field.category, .name, .isBusiness, .amount].map(Grouping.field)
    private static let columnGroupings: [Grouping] = [
        .time(.quarter), .field(.category), .field(.name),
    ]

    private func axis(_ grouping: Grouping, using random: inout SeededRandom) -> Axis {
        var axis = Axis(grouping, depth: random.pick([nil, 1, 2]))
        axis.top = random.pick([nil, 1, 3])
        return axis
    }

    private func sum(_ tallies: [Tally]) -> Int { tallies.map(\.total).reduce(0, +) }

    private func tallies(in breakdown: Breakdown, under parent: Int?) -> [Tally] {
        let children = breakdown.tallies.indices.filter { breakdown.groups.parents[$0] == parent }
        return children.map { breakdown.tallies[$0] }
    }

    @Test(arguments: groupings)
    func groupsAddUpToTheTotal(grouping: Grouping) throws {
        var random = SeededRandom(seed: 7)
        for count in [0, 1, 5, 40, 40, 40, 150, 150] {
            let expenses = Expenses(TestRows(count: count, using: &random))
            var down = axis(grouping, using: &random)
            down.isTree = random.pick([true, false])
            let across = axis(random.pick(Self.columnGroupings), using: &random)
            let breakdown = try Breakdown(
                expenses.all, by: down, across: across, in: expenses.context)

            let total = expenses.rows.entries.map(\.cents).reduce(0, +)
            let roots = tallies(in: breakdown, under: nil)
            #expect(sum(roots) == total)
            #expect(roots.map(\.count).reduce(0, +) == count)
            #expect(sum(breakdown.columnTallies) == total)
            #expect(breakdown.cells.map(sum) == breakdown.tallies.map(\.total))
            for parent in Set(breakdown.groups.parents.compactMap(\.self)) {
                let children = tallies(in: breakdown, under: parent)
                #expect(sum(children) == breakdown.tallies[parent].total)
            }
        }
    }
}
