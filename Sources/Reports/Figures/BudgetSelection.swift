import Ledger
import Query

/// The budgets as a page or a block sees them: over its period and within its predicate.
package struct BudgetSelection {
    private let selection: Selection
    private let context: ReportContext

    package init(_ selection: Selection, in context: ReportContext) {
        self.selection = selection
        self.context = context
    }

    /// `rows` are the selection's own. Budgets are for expenses, whatever kind those are of.
    package func report(on rows: [Row]) throws -> BudgetReport {
        let expenses = selection.kind == .expense ? rows : try expenses(in: selection.period)
        return BudgetReport(expenses, days: days(of: rows), in: context)
    }

    /// The budgets that need attention on the last day of the period that the data reaches.
    package func alerts() throws -> [BudgetReport.Line] {
        let dataEnd = context.lastKnownDay()
        let notBeforePeriod = max(dataEnd, selection.period.first ?? dataEnd)
        let day = min(selection.period.last ?? dataEnd, notBeforePeriod)
        // A yearly budget's year lies within these, wherever it starts.
        let nearby = Period(first: day - 366, last: day + 366)
        return BudgetReport.alerts(around: day, among: try expenses(in: nearby), in: context)
    }

    private func expenses(in period: Period) throws -> [Row] {
        try selection.filter.select(from: context.ledger.rows(of: .expense, in: period))
    }

    /// The period, with open ends closed by the whole months that the rows span.
    private func days(of rows: [Row]) -> ClosedRange<Day> {
        let period = selection.period
        let span = context.ledger.span(of: rows) ?? context.today...context.today
        let monthNumbers = context.calendar.indices(of: .month, covering: span)
        let months = context.calendar.period(.month, monthNumbers).days ?? span
        let first = period.first ?? min(months.lowerBound, period.last ?? months.lowerBound)
        return first...max(first, period.last ?? months.upperBound)
    }
}
