import Ledger

/// An allowance for some rows, which may change over time.
package struct Budget: Sendable {
    /// The allowance for each month or year, from one day until the next step.
    package struct Step: Sendable {
        /// Nil from the beginning.
        package fileprivate(set) var start: Day?
        let amount: Int
        let unit: TimeUnit
        /// Whether what is left, or overspent, is carried on. Nil leaves it as it was.
        let rollsOver: Bool?

        package init(start: Day?, amount: Int, unit: TimeUnit, rollsOver: Bool? = nil) {
            self.start = start
            self.amount = amount
            self.unit = unit
            self.rollsOver = rollsOver
        }

        fileprivate func hasBegun(by day: Day) -> Bool { start.map { $0 <= day } ?? true }

        fileprivate func startsBefore(_ other: Step) -> Bool {
            guard let otherStart = other.start else { return false }
            return hasBegun(by: otherStart - 1)
        }
    }

    /// Nil for a budget that goes by the name of its `category`.
    package let title: String?
    /// Set if the budget is for a whole category and the levels below it.
    package let category: String?
    /// The category that holds all of it, even if a predicate narrows that.
    let branch: String?
    /// Every expense that it covers, at any time.
    let rows: [Row]
    /// Oldest first.
    private var steps: [Step]

    /// `isNarrowed` says whether a predicate chooses the rows, within `category` or without one.
    package init(title: String?, category: String?, isNarrowed: Bool, rows: [Row], steps: [Step]) {
        self.title = isNarrowed ? title ?? category : title
        self.category = isNarrowed ? nil : category
        branch = category
        self.rows = rows
        self.steps = steps.sorted { $0.startsBefore($1) }
    }

    /// A budget that rolls over from the beginning begins with the month of the oldest row.
    package func begun(in context: ReportContext) -> Budget {
        guard let first = steps.first, first.start == nil, first.rollsOver == true else {
            return self
        }
        let firstMonth = context.calendar.period(
            .month, containing: context.firstDay ?? context.today)
        var budget = self
        budget.steps[0].start = (steps.map(\.start) + [firstMonth.first]).compactMap(\.self).min()
        return budget
    }

    /// What is left over from the time before `day`, or below zero what was overspent.
    func carried(into day: Day, in context: ReportContext) -> Int {
        var start: Day?
        for step in steps where step.hasBegun(by: day) {
            if step.rollsOver == false { start = nil }
            if step.rollsOver == true, start == nil { start = step.start }
        }
        guard let start else { return 0 }
        let before = Period(first: start, last: day - 1)
        let spent = context.ledger.total(of: context.ledger.narrow(rows, to: before))
        return amount(in: before, calendar: context.calendar) - spent
    }

    /// The days on which the budget holds.
    package var life: Period { Period(first: steps.first?.start, last: nil) }

    /// Whether it is monthly or yearly on a day.
    func unit(on day: Day) -> TimeUnit {
        let step = steps.last { $0.hasBegun(by: day) } ?? steps.first
        return step?.unit ?? .month
    }

    /// Those of `candidates`, which are in ledger order, that count against it in a period.
    func rows(among candidates: [Row], in period: Period, of ledger: Ledger) -> [Row] {
        ledger.narrow(rows, to: period.clipped(to: life)).intersecting(candidates)
    }

    /// The allowance for a period. Part of a month or year counts by its days, and the sum is
    /// rounded once.
    func amount(in period: Period, calendar: SiteCalendar) -> Int {
        var shares: [Fraction?] = []
        for (index, step) in steps.enumerated() {
            let nextStart = steps.dropFirst(index + 1).first?.start
            let stepPeriod = Period(first: step.start, last: nextStart.map { $0 - 1 })
            guard let days = period.clipped(to: stepPeriod).days else { continue }
            shares += Self.shares(of: step, in: days, calendar: calendar)
        }
        // The settings refuse an amount whose sum over all the supported years could overflow.
        return Fraction.sum(of: shares)?.rounded(toScale: 0) ?? 0
    }

    /// What a step allows for `days`, in each month or year that they touch.
    private static func shares(of step: Step, in days: ClosedRange<Day>, calendar: SiteCalendar)
        -> [Fraction]
    {
        calendar.indices(of: step.unit, covering: days).compactMap { index in
            guard let whole = calendar.period(step.unit, index...index).days else { return nil }
            let part = whole.clamped(to: days)
            return Fraction(Int128(step.amount * part.dayCount), over: Int128(whole.dayCount))
        }
    }

    /// Whether this budget is a part of `other`: within its category, or with rows that are all
    /// among its own. Of two that cover the same, a predicate lies inside a category, and otherwise
    /// the later one inside the earlier. `isLater` says whether the settings list this one later.
    func isInside(_ other: Budget, isLater: Bool) -> Bool {
        if let branch, let outerCategory = other.category {
            if category == outerCategory { return isLater }
            return CategoryPath.lineage(branch).contains(outerCategory)
        }
        guard !rows.isEmpty, rows.count <= other.rows.count, rows.subtracting(other.rows).isEmpty
        else { return false }
        if rows.count < other.rows.count { return true }
        return category == nil && (other.category != nil || isLater)
    }
}
