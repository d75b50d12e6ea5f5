import Ledger

/// Spending against the budgets, over a period.
package struct BudgetReport: Sendable {
    package struct Standing: Sendable {
        /// A budget is ahead of pace once spending passes its share so far by a twentieth of the whole.
        private static let paceMargin = 20

        package let spent: Int
        package let budgeted: Int
        /// The part of `budgeted` that is for the days up to today.
        package let budgetedSoFar: Int

        package var left: Int { budgeted - spent }
        package var isOver: Bool { spent > budgeted }
        package var isAheadOfPace: Bool {
            !isOver && spent > budgetedSoFar + budgeted / Self.paceMargin
        }
    }

    package struct Line: Sendable {
        package let budget: Budget
        /// How many budgets this one lies inside.
        package let level: Int
        /// The days that the line is about.
        package let period: Period
        package let standing: Standing
    }

    /// Each budget is followed by those inside it.
    package private(set) var lines: [Line] = []
    /// Counts each row once, and no budget that lies inside another.
    package let total: Standing
    package let unbudgeted: Tally
    /// Whether some row counts in two budgets, neither of which lies inside the other.
    package let overlaps: Bool

    /// `rows` are the expenses of `days`. Any undated ones are unbudgeted.
    package init(_ rows: [Row], days: ClosedRange<Day>, in context: ReportContext) {
        let ledger = context.ledger
        let period = Period(first: days.lowerBound, last: days.upperBound)
        let budgets = context.budgets.filter { period.clipped(to: $0.life).days != nil }
        let outers = budgets.indices.map { inner in
            budgets.indices.filter {
                $0 != inner && budgets[inner].isInside(budgets[$0], isLater: inner > $0)
            }
        }
        var remaining = rows
        var budgeted = 0
        var soFar = 0
        var outermostRows = 0
        var all: [Line] = []
        for (budget, outers) in zip(budgets, outers) {
            let own = Self.rows(of: budget, among: rows, in: period, ledger: ledger)
            all.append(
                Line(
                    budget: budget, level: outers.count, period: period,
                    standing: Self.standing(of: budget, own, in: period, context)))
            remaining = remaining.subtracting(own)
            // An inner budget counts by itself only until one around it begins.
            let covered = outers.map { budgets[$0].life.first ?? days.lowerBound }.min()
            let alone = period.clipped(to: Period(first: nil, last: covered.map { $0 - 1 }))
            let standing = Self.standing(of: budget, [], in: alone, context)
            budgeted = budgeted + standing.budgeted
            soFar = soFar + standing.budgetedSoFar
            outermostRows += ledger.narrow(own, to: alone).count
        }
        unbudgeted = Tally(remaining, in: ledger)
        total = Standing(
            spent: ledger.total(of: rows) - unbudgeted.total, budgeted: budgeted,
            budgetedSoFar: soFar)
        overlaps = outermostRows > rows.count - remaining.count

        let parents = outers.map { $0.max { outers[$0].count < outers[$1].count } }
        func family(of parent: Int?) -> [Line] {
            all.indices.filter { parents[$0] == parent }.flatMap { [all[$0]] + family(of: $0) }
        }
        lines = family(of: nil)
    }

    /// The budgets that are over or ahead of pace, each in its own month or year around `day`.
    package static func alerts(around day: Day, among rows: [Row], in context: ReportContext)
        -> [Line]
    {
        context.budgets.compactMap { budget in
            let period = context.calendar.period(budget.unit(on: day), containing: day)
            let standing = standing(
                of: budget, self.rows(of: budget, among: rows, in: period, ledger: context.ledger),
                in: period, context)
            return standing.isOver || standing.isAheadOfPace
                ? Line(budget: budget, level: 0, period: period, standing: standing) : nil
        }
    }

    private static func rows(
        of budget: Budget, among rows: [Row], in period: Period, ledger: Ledger
    ) -> [Row] {
        let own = ledger.narrow(budget.rows, to: period.clipped(to: budget.life))
        return own.subtracting(own.subtracting(rows))
    }

    private static func standing(
        of budget: Budget, _ rows: [Row], in period: Period, _ context: ReportContext
    )
        -> Standing
    {
        Standing(
            spent: context.ledger.total(of: rows),
            budgeted: budget.amount(in: period, calendar: context.calendar),
            budgetedSoFar: budget.amount(
                in: period.clipped(to: Period(first: nil, last: context.today)),
                calendar: context.calendar))
    }
}
