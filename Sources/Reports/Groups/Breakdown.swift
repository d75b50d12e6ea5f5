import Ledger
import Support

/// Rows tallied by one grouping or two, perhaps beside an earlier period. Every list of figures is
/// in the order of its groups.
package struct Breakdown: Sendable {
    package let groups: Partition
    package let tallies: [Tally]
    /// Counts each row once, however the groups overlap.
    package let total: Tally
    /// Each group's total in the earlier period, or its mean in several. Empty without any.
    package let earlier: [Int]
    /// The earlier figures added up group by group, each rounded once.
    package let runningEarlier: [Int]
    /// Each group's total on the days that the earlier period has data for. Nil for a unit of time
    /// that has no such day.
    let comparableTotals: [Int?]
    /// The second grouping, if there is one.
    package private(set) var columns: Partition?
    package private(set) var columnTallies: [Tally] = []
    /// By group, then by column. Empty without a second grouping.
    package private(set) var cells: [[Tally]] = []

    /// `rows` are in ledger order. Throws if there are too many groups or cells.
    package init(
        _ rows: [Row], by axis: Axis, across columnAxis: Axis? = nil, baseline: Baseline? = nil,
        in context: ReportContext
    ) throws {
        let compared = ComparedRows(current: rows, baseline: baseline, in: context.ledger)
        let arranged = try GroupArranger(compared, by: axis, in: context).arranged()
        groups = arranged.partition
        tallies = arranged.current
        total = arranged.total

        let earlierSums = compared.earlierPeriods.isEmpty ? [] : arranged.earlier.map(\.total)
        earlier = earlierSums.map(compared.mean)
        runningEarlier = Self.runningTotals(of: earlierSums).map(compared.mean)
        comparableTotals = arranged.partition.keys.enumerated().map { group, key in
            if case .time(let unit, let index) = key, let start = baseline?.startsAt,
                context.calendar.start(of: unit, index + 1) <= start
            {
                return nil
            }
            return arranged.comparableTotal(of: group)
        }

        if let columnAxis {
            try addColumns(of: compared.withoutEarlierPeriods, by: columnAxis, in: context)
        }
    }

    private mutating func addColumns(
        of rows: ComparedRows, by axis: Axis, in context: ReportContext
    ) throws {
        let arranged = try GroupArranger(rows, by: axis, in: context).arranged()
        guard groups.keys.count * arranged.partition.keys.count <= Limits.tableCells else {
            throw axis.tooLarge(
                "this makes more cells than the limit of \(Limits.tableCells.withSeparators)")
        }
        columns = arranged.partition
        columnTallies = arranged.current
        let table = CrossTable(
            rows.current, down: groups, across: arranged.partition, in: context.ledger)
        cells = table.cells
    }

    private static func runningTotals(of amounts: [Int]) -> [Int] {
        var totals: [Int] = []
        for amount in amounts { totals.append((totals.last ?? 0) + amount) }
        return totals
    }
}
