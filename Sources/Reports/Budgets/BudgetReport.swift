import Ledger

/// Spending against the budgets, over a period.
package struct BudgetReport: Sendable {
    /// How one budget stands.
    package struct Line: Sendable {
        package let budget: Budget
        /// How many budgets this one lies inside.
        package let level: Int
        /// The days that the line is about.
        package let period: Period
        package let standing: BudgetStanding
    }

    private static let shortestYear = 365

    /// The budgets that hold on some day of the period. Each is followed by those inside it.
    package let lines: [Line]
    /// Counts each row once, and no budget that lies inside another or is judged by its year. Nil
    /// if that leaves none.
    package let total: BudgetStanding?
    package let unbudgeted: Tally
    package let period: Period
    /// Whether some row counts in two budgets, neither of which lies inside the other.
    package let overlaps: Bool

    /// `rows` are the expenses of `days`, in ledger order. Any undated ones are unbudgeted.
    /// `nearby` are those of the years around, by which a yearly budget is judged in a shorter
    /// period.
    package init(_ rows: [Row], days: ClosedRange<Day>, nearby: [Row], in context: ReportContext) {
        let ledger = context.ledger
        let period = Period(first: days.lowerBound, last: days.upperBound)
        self.period = period
        let budgets = context.budgets.filter { period.clipped(to: $0.life).days != nil }
        let day = period.clamping(context.lastKnownDay())
        func isJudgedByYear(_ budget: Budget) -> Bool {
            days.dayCount < Self.shortestYear && budget.unit(on: day) == .year
        }

        let nesting = BudgetNesting(budgets)
        let year = context.calendar.period(.year, containing: day)
        lines = nesting.outline.map { index in
            let budget = budgets[index]
            let level = nesting.level(of: index)
            return isJudgedByYear(budget)
                ? Line(budget, level: level, among: nearby, in: year, context)
                : Line(budget, level: level, among: rows, in: period, context)
        }
        unbudgeted = Tally(Self.rows(rows, outside: budgets, in: period, of: ledger), in: ledger)

        let summed = budgets.filter { !isJudgedByYear($0) }
        let covered = rows.subtracting(Self.rows(rows, outside: summed, in: period, of: ledger))
        var allowances: [BudgetStanding.Allowance] = []
        var countedRows = 0
        // An inner budget counts only until one around it begins.
        for (budget, outers) in zip(summed, BudgetNesting(summed).outers) {
            let alone = Self.part(of: days, before: outers.map { summed[$0] })
            allowances.append(BudgetStanding.Allowance(of: budget, in: alone, context))
            countedRows += budget.rows(among: rows, in: alone, of: ledger).count
        }
        total =
            summed.isEmpty ? nil : BudgetStanding(spending: covered, of: allowances, in: context)
        overlaps = countedRows > covered.count
    }

    /// `lines` with the most endangered first. A budget still follows the one that it lies inside, and
    /// that one ranks by the worst of them.
    package var linesByRisk: [Line] { Self.byRisk(lines[...]) }

    private static func byRisk(_ lines: ArraySlice<Line>) -> [Line] {
        var families: [[Line]] = []
        var rest = lines
        while let head = rest.popFirst() {
            let inner = rest.prefix { $0.level > head.level }
            families.append([head] + byRisk(inner))
            rest = rest.dropFirst(inner.count)
        }
        let risks = families.map { $0.map(\.standing.risk).max() ?? 0 }
        return families.indices.sorted { risks[$0] > risks[$1] }.flatMap { families[$0] }
    }

    /// The budgets that are over or spent too fast, each in its own month or year around `day`.
    package static func alerts(around day: Day, among rows: [Row], in context: ReportContext)
        -> [Line]
    {
        let lines = context.budgets.map { budget in
            let period = context.calendar.period(budget.unit(on: day), containing: day)
            return Line(budget, level: 0, among: rows, in: period, context)
        }
        return lines.filter { $0.standing.isOver || $0.standing.isSpentTooFast }.sorted {
            $0.standing.risk > $1.standing.risk
        }
    }

    private static func rows(
        _ rows: [Row], outside budgets: [Budget], in period: Period, of ledger: Ledger
    ) -> [Row] {
        let covered = budgets.flatMap { ledger.narrow($0.rows, to: period.clipped(to: $0.life)) }
        return rows.subtracting(covered.sorted())
    }

    /// Those of `days` on which none of `budgets` holds yet.
    private static func part(of days: ClosedRange<Day>, before budgets: [Budget]) -> Period {
        let whole = Period(first: days.lowerBound, last: days.upperBound)
        let starts = budgets.map { $0.life.first ?? days.lowerBound }
        guard let firstStart = starts.min() else { return whole }
        return whole.clipped(to: Period(first: nil, last: firstStart - 1))
    }
}

extension BudgetReport.Line {
    fileprivate init(
        _ budget: Budget, level: Int, among rows: [Row], in period: Period, _ context: ReportContext
    ) {
        let standing = BudgetStanding(
            spending: budget.rows(among: rows, in: period, of: context.ledger),
            of: [BudgetStanding.Allowance(of: budget, in: period, context)], in: context)
        self.init(budget: budget, level: level, period: period, standing: standing)
    }
}
