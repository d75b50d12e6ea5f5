import Ledger

/// When the payments of a series fall due after its last one.
struct Schedule: Sendable {
    /// How many of the latest payments have a say in the next one's day.
    private static let paymentsToRecall = 6
    /// So many payments are sure to include one in a month of 31 days, if they are monthly.
    private static let paymentsForLongMonth = 4

    private let interval: RecurringPayment.Interval
    /// The days of the latest payments, newest first. Never empty.
    private let recent: [Day]

    init(of series: Series, in ledger: Ledger) {
        interval = series.interval
        recent = series.rows.suffix(2 * Self.paymentsToRecall).reversed().map { ledger.days[$0] }
    }

    /// The day of the next payment, or of the one after if that was skipped. Nil if the data goes
    /// on so long without one that the series has stopped.
    func nextDay(dataEnd: Day) -> Day? {
        let due = dueDay(afterIntervals: 1)
        let daysOverdue: Int = dataEnd - due
        guard daysOverdue <= interval.patience else { return nil }
        let wasSkipped = interval.maySkipOnce && Double(daysOverdue) > interval.tolerance
        return wasSkipped ? dueDay(afterIntervals: 2) : due
    }

    func dueDays(in days: ClosedRange<Day>) -> [Day] {
        let all = (1...).lazy.map(dueDay(afterIntervals:))
        return Array(all.prefix { $0 <= days.upperBound }.filter(days.contains))
    }

    /// Each recent payment names a day. A weekend moves the odd payment, so the day that most of
    /// them name wins, and otherwise the newest has the say.
    private func dueDay(afterIntervals count: Int) -> Day {
        let rough = interval.shift(recent[0], by: count)
        let named = recent.compactMap { day(near: rough, inStepWith: $0) }.prefix(
            Self.paymentsToRecall)
        let majority = named.first { day in named.count { $0 == day } * 2 > named.count }
        return majority ?? named.first ?? rough
    }

    /// Nil if no such day is near, as for the other payment of a month that has two.
    private func day(near rough: Day, inStepWith paid: Day) -> Day? {
        let cycle = interval == .halfMonth ? .month : interval
        let cycles = Int((Double(rough - paid) / cycle.meanDays).rounded())
        var day = cycle.shift(paid, by: cycles)
        if cycle.exactDays == nil, Self.endsMonth(paid) {
            // After 28 February, a payment that is made at each month's end returns to its day.
            let latest = recent.prefix(Self.paymentsForLongMonth).map(\.parts.day).max()
            day = Day(year: day.parts.year, month: day.parts.month, clampedDay: latest ?? 31)
        }
        return Double(abs(day - rough)) <= interval.tolerance ? day : nil
    }

    private static func endsMonth(_ day: Day) -> Bool { (day + 1).parts.day == 1 }
}
