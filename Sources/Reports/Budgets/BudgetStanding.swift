import Ledger

/// What was spent beside what was allowed, in minor units.
package struct BudgetStanding: Sendable {
    /// Spending may pass its share so far by one part in this many of the whole budget.
    private static let paceMargin = 20

    package let spent: Int
    /// With what was carried over.
    package let budgeted: Int
    /// The part of `budgeted` that is for the days up to today.
    package let budgetedSoFar: Int
    /// What was left before the period, or below zero what was overspent.
    package let carried: Int
    /// Whether a budget that is not over yet is being spent too fast to last.
    package private(set) var isSpentTooFast = false

    package var left: Int { budgeted - spent }
    package var isOver: Bool { spent > budgeted }

    /// For ranking: the share that is spent, with any overrun above all that are spent too fast, and those
    /// above the rest.
    var risk: Double {
        Double(spent) / Double(max(1, budgeted)) + (isOver ? 2 : isSpentTooFast ? 1 : 0)
    }

    /// `rows` are spent from all of `allowances` together, and are in ledger order.
    init(spending rows: [Row], of allowances: [Allowance], in context: ReportContext) {
        let whole = allowances.map(\.whole).reduce(0, +)
        let soFar = allowances.map(\.soFar).reduce(0, +)
        spent = context.ledger.total(of: rows)
        carried = allowances.map(\.carried).reduce(0, +)
        budgeted = whole + carried
        budgetedSoFar = soFar + carried

        let margin = whole / Self.paceMargin
        guard !isOver, whole > 0, spent > budgetedSoFar + margin else { return }
        // A bill comes on its day whatever one does, so only the rest is to be spread evenly.
        let bills = context.ledger.total(of: rows.intersecting(context.rowsOfBills))
        let restSoFar = Int128(whole - bills) * Int128(soFar) / Int128(whole)
        isSpentTooFast = spent - bills > Int(restSoFar) + carried + margin
    }

    /// What one budget allows in a period.
    struct Allowance {
        let whole: Int
        let soFar: Int
        let carried: Int

        init(of budget: Budget, in period: Period, _ context: ReportContext) {
            let upToToday = period.clipped(to: Period(first: nil, last: context.today))
            whole = budget.amount(in: period, calendar: context.calendar)
            soFar = budget.amount(in: upToToday, calendar: context.calendar)
            carried = period.days.map { budget.carried(into: $0.lowerBound, in: context) } ?? 0
        }
    }
}
