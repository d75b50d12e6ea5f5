import Ledger
import Reports

/// The rows tallied by group, and which figures of each tally to show.
struct TableReport: BlockReport {
    let axes: Axes
    let breakdown: Breakdown
    /// Never empty.
    let measures: [Measure]
    let totalChange: Change?

    /// Throws if there are too many groups or cells.
    init(_ source: BlockRows, by axes: Axes, measures: [Measure]?) throws {
        // A pivot over time has a column for each unit between its first row and its last.
        var columns = axes.columns
        columns?.keepsEmpty = source.ledger.span(of: source.rows)
        breakdown = try Breakdown(
            source.rows, by: axes.groups, across: columns, baseline: source.baseline,
            in: source.context)

        let isCrowded = columns != nil || source.baseline != nil
        self.measures = measures ?? (isCrowded ? [.total] : [.total, .count, .share])
        self.axes = axes
        totalChange = source.baseline?.change(to: source.rows, in: source.ledger)
    }

    func view(on canvas: BlockCanvas) -> any BlockView { TableView(report: self, canvas: canvas) }
}
