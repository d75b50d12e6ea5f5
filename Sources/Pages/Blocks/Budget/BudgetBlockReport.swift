import Ledger
import Reports

/// How each budget stands.
struct BudgetBlockReport: BlockReport {
    let lines: [BudgetReport.Line]
    /// The totals. Nil for alerts, each of which is about a month or year of its own.
    let whole: BudgetReport?

    var foundNothing: Bool { lines.isEmpty }

    var earlierPeriods: [Period] {
        lines.map { line in
            let start = line.standing.carried == 0 ? line.period.first : line.budget.life.first
            return Period(first: start, last: line.period.last)
        }
    }

    init(_ source: BlockRows, part: BudgetBlock.Part) throws {
        let budgets = try BudgetSelection(source.selection, in: source.context)
        switch part {
        case .all:
            let report = try budgets.report(on: source.rows)
            lines = report.lines
            whole = report
        case .alerts:
            lines = try budgets.alerts()
            whole = nil
        }
    }

    func view(on canvas: BlockCanvas) -> any BlockView { BudgetView(report: self, canvas: canvas) }
}
