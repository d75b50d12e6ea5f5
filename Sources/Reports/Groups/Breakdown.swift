import Ledger
import Support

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
                context.calendar.index(
                    of: unit, containing: baseline?.days.lowerBound ?? past.start)
                    - context.calendar.index(of: unit, containing: past.start)
            }
            segments.append(Partition.Segment(rows: past.rows, shift: shift ?? 0))
        }
        let divisor = max(1, segments.count - 1)
        /// The rows are passed over once: the groups' tallies come from the codes', before and after arranging.
        func arrange(_ axis: Axis, _ segments: [Partition.Segment]) throws -> (
            Partition, now: [Tally], earlier: [Tally]
        ) {
            let all = Partition(
                segments, by: axis.grouping, depth: axis.depth, isTree: axis.isTree,
                span: axis.keepsEmpty ?? baseline?.days, in: context)
            let now = all.codeTallies(of: rows, in: ledger)
            let earlier = all.codeTallies(
                of: segments.dropFirst().flatMap(\.rows), offset: rows.count, in: ledger)
            let arranged = try all.arranged(
                axis, now: all.tallies(from: now), earlier: all.tallies(from: earlier),
                divisor: divisor, in: context)
            return (arranged, arranged.tallies(from: now), arranged.tallies(from: earlier))
        }

        let earlierTallies: [Tally]
        (groups, tallies, earlierTallies) = try arrange(axis, segments)
        total = Tally(rows, in: ledger)
        let sums = segments.count == 1 ? [] : earlierTallies.map(\.total)
        earlier = sums.map { $0.roundedDivided(by: divisor) }
        runningEarlier = sums.reduce(into: []) { $0.append(($0.last ?? 0) + $1) }.map {
            $0.roundedDivided(by: divisor)
        }
        guard let columnAxis else { return }

        let (columns, columnTallies, _) = try arrange(columnAxis, [segments[0]])
        guard groups.keys.count * columns.keys.count <= Limits.tableCells else {
            throw Diagnostic(
                "this makes more cells than the limit of \(Limits.tableCells.withSeparators)",
                at: columnAxis.span,
                hint: "add 'top: 50', a shorter period or a longer unit of time")
        }
        self.columns = columns
        self.columnTallies = columnTallies
        cells = Self.cells(of: rows, by: groups, and: columns, in: ledger)
    }

    private static func cells(
        of rows: [Row], by groups: Partition, and columns: Partition, in ledger: Ledger
    )
        -> [[Tally]]
    {
        var cells = groups.keys.map { _ in columns.keys.map { _ in Tally() } }
        func add(_ tally: Tally, code: Int, columnCode: Int) {
            for group in groups.members[code] {
                for column in columns.members[columnCode] { cells[group][column].add(tally) }
            }
        }
        // With few codes it is quicker to tally each pair of them first.
        let width = columns.members.count
        var pairs = [Tally](
            repeating: Tally(),
            count: groups.members.count * width <= rows.count ? groups.members.count * width : 0)
        for (position, row) in rows.enumerated() {
            let code = Int(groups.codes[position])
            let columnCode = Int(columns.codes[position])
            var single = Tally()
            single.add(ledger.amounts[row])
            if pairs.isEmpty {
                add(single, code: code, columnCode: columnCode)
            } else {
                pairs[code * width + columnCode].add(single)
            }
        }
        for (index, tally) in pairs.enumerated() {
            add(tally, code: index / width, columnCode: index % width)
        }
        return cells
    }
}
