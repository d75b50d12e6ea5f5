import Ledger

/// The latest whole months against those before them, as monthly means.
package struct Trend: Sendable {
    package static let recentMonths = 3
    private static let mostEarlierMonths = 12

    package let change: Change

    /// `rows` are those of `period`. Nil unless the data covers twice the recent months of it.
    package init?(of rows: [Row], in period: Period, _ context: ReportContext) {
        let known = Period(first: context.dataStart, last: context.dataEnd).clipped(to: period)
        guard let days = known.days else { return nil }
        let calendar = context.calendar
        let first = calendar.index(of: .month, containing: days.lowerBound - 1) + 1
        let last = calendar.index(of: .month, containing: days.upperBound + 1) - 1
        let recentStart = last - Self.recentMonths + 1
        guard recentStart - first >= Self.recentMonths else { return nil }
        func mean(_ months: ClosedRange<Int>) -> Int {
            context.ledger.total(
                of: context.ledger.narrow(rows, to: calendar.period(.month, months))
            ).roundedDivided(by: months.count)
        }
        change = Change(
            from: mean(max(first, recentStart - Self.mostEarlierMonths)...(recentStart - 1)),
            to: mean(recentStart...last))
    }
}
