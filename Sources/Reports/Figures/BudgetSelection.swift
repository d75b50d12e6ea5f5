import Ledger
import Query

/// The budgets as a page or a block sees them: over its period and within its predicate.
package struct BudgetSelection {
    private let selection: Selection
    private let context: ReportContext

    /// A predicate leaves out the budgets of which it selects no row at any time. Throws if it fails
    /// on one.
    package init(_ selection: Selection, in context: ReportContext) throws {
        var context = context
        if !selection.filter.isEverything {
            context.budgets = try context.budgets.filter { budget in
                try !selection.filter.select(from: budget.rows).isEmpty
            }
        }
        self.selection = selection
        self.context = context
    }

    /// `rows` are the selection's own. Budgets are for expenses, whatever kind those are of.
    package func report(on rows: [Row]) throws -> BudgetReport {
        let expenses = selection.kind == .expense ? rows : try expenses(in: selection.period)
        let days = days(of: rows)
        let day = min(max(context.lastKnownDay(), days.lowerBound), days.upperBound)
        return BudgetReport(expenses, days: days, nearby: try self.expenses(near: day), in: context)
    }

    /// The budgets that need attention on the last day of the period that the data reaches.
    package func alerts() throws -> [BudgetReport.Line] {
        let day = selection.period.clamping(context.lastKnownDay())
        return BudgetReport.alerts(around: day, among: try expenses(near: day), in: context)
    }

    /// A yearly budget's year lies within these, wherever it starts.
    private func expenses(near day: Day) throws -> [Row] {
        try expenses(in: Period(first: day - 366, last: day + 366))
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
