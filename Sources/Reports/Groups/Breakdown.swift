import Diagnostics
import Ledger

/// Rows tallied by one grouping or two, perhaps beside an earlier period.
package struct Breakdown: Sendable {
    package let groups: Partition
    package let tallies: [Tally]
    /// Counts each row once, however the groups overlap.
    package let total: Tally
    /// Each group's total in the earlier period. Empty without a comparison.
    package let earlier: [Int]
    /// The earlier figures added up group by group, each rounded once.
    package let runningEarlier: [Int]
    package private(set) var columns: Partition?
    package private(set) var columnTallies: [Tally] = []
    /// By group, then by column.
    package private(set) var cells: [[Tally]] = []

    /// `rows` are in ledger order. Throws if there are too many groups.
    package init(
        _ rows: [Row], by axis: Axis, across columnAxis: Axis? = nil, baseline: Baseline? = nil,
        in context: ReportContext
    ) throws {
        let ledger = context.ledger
        var segments = [Partition.Segment(rows: rows)]
        for past in baseline?.periods ?? [] {
            let shift = axis.grouping.unit.map { unit in
                context.calendar.index(of: unit, containing: baseline?.days.lowerBound ?? past.start)
                    - context.calendar.index(of: unit, containing: past.start)
            }
            segments.append(Partition.Segment(rows: past.rows, shift: shift ?? 0))
        }
        let earlierRows = segments.dropFirst().flatMap(\.rows)
        let divisor = max(1, segments.count - 1)
        func arrange(_ axis: Axis, _ segments: [Partition.Segment]) throws -> Partition {
            let all = Partition(
                segments, by: axis.grouping, depth: axis.depth, isTree: axis.isTree,
                span: axis.keepsEmpty ?? baseline?.days, in: context)
            let earlier = all.tallies(of: segments.count > 1 ? earlierRows : [], offset: rows.count, in: ledger)
            return try all.arranged(
                axis, now: all.tallies(of: rows, in: ledger), earlier: earlier, divisor: divisor, in: context)
        }

        groups = try arrange(axis, segments)
        tallies = groups.tallies(of: rows, in: ledger)
        total = Tally(rows, in: ledger)
        let sums =
            segments.count == 1 ? [] : groups.tallies(of: earlierRows, offset: rows.count, in: ledger).map(\.total)
        earlier = sums.map { $0.roundedDivided(by: divisor) }
        runningEarlier = sums.reduce(into: []) { $0.append(($0.last ?? 0) + $1) }.map { $0.roundedDivided(by: divisor) }
        guard let columnAxis else { return }

        let columns = try arrange(columnAxis, [segments[0]])
        guard groups.keys.count * columns.keys.count <= Limits.tableCells else {
            throw Diagnostic(
                "this makes more cells than the limit of \(Limits.tableCells.withSeparators)", at: columnAxis.span,
                hint: "add 'top: 50', a shorter period or a longer unit of time")
        }
        self.columns = columns
        columnTallies = columns.tallies(of: rows, in: ledger)
        cells = groups.keys.map { _ in columns.keys.map { _ in Tally() } }
        for (position, row) in rows.enumerated() {
            for group in groups.members[Int(groups.codes[position])] {
                for column in columns.members[Int(columns.codes[position])] {
                    cells[group][column].add(ledger.amounts[Int(row)])
                }
            }
        }
    }
}
