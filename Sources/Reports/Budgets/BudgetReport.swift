import Ledger

/// Spending against the budgets, over a period.
package struct BudgetReport: Sendable {
    /// What was spent beside what was allowed, in minor units.
    package struct Standing: Sendable {
        /// Spending may pass its share so far by one part in this many of the whole budget.
        private static let paceMargin = 20

        package let spent: Int
        package let budgeted: Int
        /// The part of `budgeted` that is for the days up to today.
        package let budgetedSoFar: Int

        package var left: Int { budgeted - spent }
        package var isOver: Bool { spent > budgeted }
        /// Whether a budget that is not over yet is being spent too fast to last.
        package var isAheadOfPace: Bool {
            !isOver && spent > budgetedSoFar + budgeted / Self.paceMargin
        }
    }

    /// How one budget stands.
    package struct Line: Sendable {
        package let budget: Budget
        /// How many budgets this one lies inside.
        package let level: Int
        /// The days that the line is about.
        package let period: Period
        package let standing: Standing
    }

    /// What one budget adds to the total. An inner one counts only until one around it begins.
    private struct Contribution {
        let standing: Standing
        let rowCount: Int
    }

    /// The budgets that hold on some day of the period. Each is followed by those inside it.
    package let lines: [Line]
    /// Counts each row once, and no budget that lies inside another.
    package let total: Standing
    package let unbudgeted: Tally
    /// Whether some row counts in two budgets, neither of which lies inside the other.
    package let overlaps: Bool

    /// `rows` are the expenses of `days`, in ledger order. Any undated ones are unbudgeted.
    package init(_ rows: [Row], days: ClosedRange<Day>, in context: ReportContext) {
        let ledger = context.ledger
        let period = Period(first: days.lowerBound, last: days.upperBound)
        let budgets = context.budgets.filter { period.clipped(to: $0.life).days != nil }
        let nesting = BudgetNesting(budgets)
        let ownRows = budgets.map { $0.rows(among: rows, in: period, of: ledger) }

        lines = nesting.outline.map { index in
            let budget = budgets[index]
            return Line(
                budget: budget, level: nesting.level(of: index), period: period,
                standing: Standing(of: budget, spending: ownRows[index], in: period, context))
        }

        var unbudgetedRows = rows
        for own in ownRows { unbudgetedRows = unbudgetedRows.subtracting(own) }
        unbudgeted = Tally(unbudgetedRows, in: ledger)

        let contributions = budgets.indices.map { index in
            let outers = nesting.outers[index].map { budgets[$0] }
            let alone = Self.part(of: days, before: outers)
            return Contribution(
                standing: Standing(of: budgets[index], spending: [], in: alone, context),
                rowCount: ledger.narrow(ownRows[index], to: alone).count)
        }
        total = Standing(
            spent: ledger.total(of: rows) - unbudgeted.total,
            budgeted: contributions.map(\.standing.budgeted).reduce(0, +),
            budgetedSoFar: contributions.map(\.standing.budgetedSoFar).reduce(0, +))
        overlaps = contributions.map(\.rowCount).reduce(0, +) > rows.count - unbudgeted.count
    }

    /// The budgets that are over or ahead of pace, each in its own month or year around `day`.
    package static func alerts(around day: Day, among rows: [Row], in context: ReportContext)
        -> [Line]
    {
        context.budgets.compactMap { budget in
            let period = context.calendar.period(budget.unit(on: day), containing: day)
            let ownRows = budget.rows(among: rows, in: period, of: context.ledger)
            let standing = Standing(of: budget, spending: ownRows, in: period, context)
            guard standing.isOver || standing.isAheadOfPace else { return nil }
            return Line(budget: budget, level: 0, period: period, standing: standing)
        }
    }

    /// Those of `days` on which none of `budgets` holds yet.
    private static func part(of days: ClosedRange<Day>, before budgets: [Budget]) -> Period {
        let whole = Period(first: days.lowerBound, last: days.upperBound)
        let starts = budgets.map { $0.life.first ?? days.lowerBound }
        guard let firstStart = starts.min() else { return whole }
        return whole.clipped(to: Period(first: nil, last: firstStart - 1))
    }
}

extension BudgetReport.Standing {
    fileprivate init(
        of budget: Budget, spending rows: [Row], in period: Period, _ context: ReportContext
    ) {
        let soFar = period.clipped(to: Period(first: nil, last: context.today))
        self.init(
            spent: context.ledger.total(of: rows),
            budgeted: budget.amount(in: period, calendar: context.calendar),
            budgetedSoFar: budget.amount(in: soFar, calendar: context.calendar))
    }
}
