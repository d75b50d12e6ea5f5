import Ledger

/// An allowance for some rows, which may change over time.
package struct Budget: Sendable {
    package struct Step: Sendable {
        /// Nil from the beginning.
        package let start: Day?
        let amount: Int
        let unit: TimeUnit

        package init(start: Day?, amount: Int, unit: TimeUnit) {
            self.start = start
            self.amount = amount
            self.unit = unit
        }
    }

    package let title: String?
    /// Set if the budget is for a whole category and the levels below it.
    package let category: String?
    /// The category that holds all of it, even if a predicate narrows that.
    private let branch: String?
    /// Every expense that it covers, at any time.
    let rows: [Row]
    private let steps: [Step]

    package init(title: String?, category: String?, isNarrowed: Bool, rows: [Row], steps: [Step]) {
        self.title = title ?? (isNarrowed ? category : nil)
        self.rows = rows
        self.category = isNarrowed ? nil : category
        branch = category
        self.steps = steps.sorted { $0.start ?? .undated < $1.start ?? .undated }
    }

    /// The days on which the budget holds.
    var life: Period { Period(first: steps.first?.start, last: nil) }

    /// Whether it is monthly or yearly on a day.
    func unit(on day: Day) -> TimeUnit {
        (steps.last { $0.start ?? .undated <= day } ?? steps.first)?.unit ?? .month
    }

    /// The allowance for a period. Part of a month or year counts by its days, and the sum is rounded once.
    func amount(in period: Period, calendar: SiteCalendar) -> Int {
        var sum = Fraction(0)
        for (index, step) in steps.enumerated() {
            let end = steps.dropFirst(index + 1).first?.start.map { $0 - 1 }
            guard let days = period.clipped(to: Period(first: step.start, last: end)).days else {
                continue
            }
            for number in calendar.indices(of: step.unit, covering: days) {
                guard let whole = calendar.period(step.unit, number...number).days else { continue }
                let part = whole.clamped(to: days)
                let share = Fraction(
                    Int128(step.amount * part.dayCount), over: Int128(whole.dayCount))
                sum = share.flatMap(sum.adding) ?? sum
            }
        }
        return sum.rounded(toScale: 0) ?? 0
    }

    /// Whether this budget is a part of `other`: within its category, or with rows that are all among its own. Of two
    /// that cover the same, a predicate lies inside a category, and otherwise the later one inside the earlier.
    func isInside(_ other: Budget, isLater: Bool) -> Bool {
        if let branch, let outer = other.category {
            return category == outer ? isLater : CategoryPath.lineage(branch).contains(outer)
        }
        guard !rows.isEmpty, rows.count <= other.rows.count, rows.subtracting(other.rows).isEmpty
        else { return false }
        return rows.count < other.rows.count
            || category == nil && (other.category != nil || isLater)
    }
}
