import Ledger
import Reports

/// How each budget stands.
struct BudgetBlockReport: BlockReport {
    let part: BudgetBlock.Part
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
        let context = source.context
        var selection = source.selection
        if part == .year {
            selection.period = context.calendar.period(
                .year, containing: selection.period.clamping(context.lastKnownDay()))
        }
        let budgets = try BudgetSelection(selection, in: context)
        self.part = part
        switch part {
        case .all, .year:
            let report = try budgets.report(
                on: part == .year ? selection.rows(in: context) : source.rows)
            lines = report.linesByRisk
            whole = report
        case .alerts:
            lines = try budgets.alerts()
            whole = nil
        }
    }

    func view(on canvas: BlockCanvas) -> any BlockView { BudgetView(report: self, canvas: canvas) }
}
