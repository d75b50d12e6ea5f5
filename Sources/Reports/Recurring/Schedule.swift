import Ledger

/// When the payments of a series fall due after its last one.
struct Schedule {
    /// So many payments are sure to include one in a month of 31 days, if they are monthly.
    private static let paymentsToRecall = 4
    private static let monthsInYear = 12

    private let interval: RecurringPayment.Interval
    private let lastDay: Day
    private let dayOfMonth: Int

    init(of series: Series, in ledger: Ledger) {
        interval = series.interval
        lastDay = ledger.days[series.last]
        // After 28 February, a payment that is made on the 31st or at each month's end returns to
        // its day.
        let wasAtEndOfMonth = (lastDay + 1).parts.day == 1
        let recalled = series.rows.suffix(wasAtEndOfMonth ? Self.paymentsToRecall : 1)
        dayOfMonth = recalled.map { ledger.days[$0].parts.day }.max() ?? lastDay.parts.day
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

    private func dueDay(afterIntervals count: Int) -> Day {
        guard interval != .week else { return interval.unit.shift(lastDay, by: count) }
        let months = count * Self.monthsInYear / interval.paymentsPerYear
        let last = lastDay.parts
        return Day(year: last.year, month: last.month + months, clampedDay: dayOfMonth)
    }
}
