import Ledger
import Reports

/// The rows tallied by group, and which figures of each tally to show.
struct TableReport: BlockReport {
    let axes: Axes
    let breakdown: Breakdown
    /// Never empty.
    let measures: [TableMeasure]
    /// By field, for the sums that the breakdown is not of.
    private(set) var otherSums: [Field: GroupTallies] = [:]
    let totalChange: Change?

    /// Throws if there are too many groups or cells.
    init(_ source: BlockRows, by axes: Axes, measures: [TableMeasure]) throws {
        // A pivot over time has a column for each unit between its first row and its last.
        var columns = axes.columns
        columns?.keepsEmpty = source.ledger.span(of: source.rows)
        breakdown = try Breakdown(
            source.rows, by: axes.groups, across: columns, baseline: source.baseline,
            in: source.context)

        let isCrowded = columns != nil || source.baseline != nil
        self.measures =
            measures.isEmpty
            ? [.total] + (isCrowded ? [] : [.tally(.count), .tally(.share)]) : measures
        self.axes = axes
        totalChange = source.baseline?.change(to: source.rows, in: source.ledger)
        for field in measures.compactMap(\.field) where field != source.measured {
            otherSums[field] = breakdown.tallies(
                of: source.rows, in: source.ledger.measuring(field))
        }
    }

    func view(on canvas: BlockCanvas) -> any BlockView { TableView(report: self, canvas: canvas) }
}
