import Ledger
import Query
import Reports

/// What a budget, recurring or cash flow block has to show.
package enum HouseholdReport: Sendable {
    case budget(BudgetReport)
    case budgetAlerts([BudgetReport.Line])
    case recurring([RecurringPayment])
    /// The income and the expenses together, in ledger order.
    case cashflow([Row], hasIncome: Bool)

    package var isEmpty: Bool {
        switch self {
        case .budget(let report): report.lines.isEmpty
        case .budgetAlerts(let lines): lines.isEmpty
        case .recurring(let payments): payments.isEmpty
        case .cashflow(_, let hasIncome): !hasIncome
        }
    }
}

extension BlockPlan {
    /// A rise is news for this many days.
    private static let risesShownFor = 90

    /// Nil for the other kinds of block. `rows` are the block's own.
    package func householdReport(of rows: [Row], in context: ReportContext) throws
        -> HouseholdReport?
    {
        let ledger = context.ledger
        let end = context.dataEnd ?? context.today
        func selected(_ kind: Kind, in period: Period) throws -> [Row] {
            try selection.filter.select(from: ledger.rows(of: kind, in: period))
        }
        switch (definition.name, definition.extract) {
        case (.budget, .alerts):
            let day = min(selection.period.last ?? end, max(end, selection.period.first ?? end))
            let year = Period(first: day - 366, last: day + 366)
            return .budgetAlerts(
                BudgetReport.alerts(
                    around: day, among: try selected(.expense, in: year), in: context))
        case (.budget, _):
            let expenses =
                selection.kind == .expense ? rows : try selected(.expense, in: selection.period)
            return .budget(
                BudgetReport(expenses, days: budgetDays(of: rows, in: context), in: context))
        case (.recurring, let extract):
            // A payment has not stopped just because the period has.
            let end = min(end, selection.period.last ?? end)
            let all = context.recurringPayments(in: rows, upTo: end)
            let active = all.filter { $0.nextDay != nil }
            if extract == .rises {
                return .recurring(
                    active.filter {
                        $0.lastChange.map { $0.to > $0.from && end - $0.day <= Self.risesShownFor }
                            == true
                    })
            }
            let due = active.compactMap { payment in
                payment.dueDay(from: context.today).map { (day: $0, payment: payment) }
            }
            return .recurring(extract == .due ? due.sorted { $0.day < $1.day }.map(\.payment) : all)
        case (.cashflow, _):
            let income = try selected(.income, in: selection.period)
            return .cashflow(
                income.isEmpty
                    ? [] : (try selected(.expense, in: selection.period) + income).sorted(),
                hasIncome: !income.isEmpty)
        default: return nil
        }
    }

    /// The block's period, with open ends closed by the whole months that its rows span.
    package func budgetDays(of rows: [Row], in context: ReportContext) -> ClosedRange<Day> {
        let span = context.ledger.span(of: rows) ?? context.today...context.today
        let months = context.calendar.period(
            .month, context.calendar.indices(of: .month, covering: span))
        let first =
            selection.period.first
            ?? min(months.first ?? span.lowerBound, selection.period.last ?? .latest)
        return first...max(first, selection.period.last ?? months.last ?? span.upperBound)
    }
}
