/// A run of days, both ends included. A missing end is open.
package struct Period: Hashable, Sendable {
    package var first: Day?
    package var last: Day?
    /// The period is a whole number of these, which is how it steps back for a comparison.
    package var unit: TimeUnit

    /// Every row, the undated ones too.
    package static let all = Period(first: nil, last: nil)

    package init(first: Day?, last: Day?, unit: TimeUnit = .day) {
        self.first = first
        self.last = last
        self.unit = unit
    }

    package var isAll: Bool { first == nil && last == nil }

    package func contains(_ day: Day) -> Bool { clamping(day) == day }

    /// The day of the period that is nearest to `day`.
    package func clamping(_ day: Day) -> Day { max(first ?? .undated, min(last ?? day, day)) }

    /// Nil if an end is open or the period is empty.
    package var days: ClosedRange<Day>? {
        guard let first, let last, first <= last else { return nil }
        return first...last
    }

    /// The days in both periods, counted in this one's unit unless the other cuts it short.
    package func clipped(to other: Period) -> Period {
        let start = [first, other.first].compactMap(\.self).max()
        let end = [last, other.last].compactMap(\.self).min()
        let isUncut = start == first && end == last
        return Period(first: start, last: end, unit: isUncut ? unit : .day)
    }
}
