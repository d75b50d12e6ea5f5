import Ledger

/// Payments to one name at a steady interval.
package struct RecurringPayment: Sendable {
    package struct PriceChange: Sendable {
        /// When the new price was first paid.
        package let day: Day
        package let from: Int
        package let to: Int
    }

    /// A price varies if it changes more than once, and in more than one payment of this many.
    private static let paymentsPerSteadyChange = 3
    /// How many days ahead a payment counts as coming up.
    private static let daysOfNotice = 30
    /// Data whose next payment is more days overdue than this is too old to foretell anything.
    private static let daysUntilStale = 60

    package let name: String
    package let interval: Interval
    /// Oldest first.
    package let rows: [Row]
    /// Whether the amount differs from payment to payment, as a utility's does.
    package let varies: Bool
    /// The last amount, or where that varies the mean of the last year's.
    package let price: Int
    /// Nil if the price never changed, or varies.
    package let lastChange: PriceChange?
    package let lastDay: Day
    /// The first due day that the data does not reach yet. Nil if the payments have stopped.
    package let nextDay: Day?
    private let schedule: Schedule

    package var yearlyCost: Int { price * interval.paymentsPerYear }

    init(name: String, series: Series, dataEnd: Day, in ledger: Ledger) {
        self.name = name
        interval = series.interval
        rows = series.rows

        let changes = series.priceChanges(in: ledger)
        let mostSteadyChanges = max(1, rows.count / Self.paymentsPerSteadyChange)
        varies = interval != .year && changes.count > mostSteadyChanges
        lastChange = varies ? nil : changes.last
        let priced = rows.suffix(varies ? interval.paymentsPerYear : 1)
        price = Tally(Array(priced), in: ledger).average

        lastDay = ledger.days[series.last]
        schedule = Schedule(of: series, in: ledger)
        nextDay = schedule.nextDay(dataEnd: dataEnd)
    }

    /// The day in the 30 from `today` on which it is due, if any. Payments that fell due between
    /// the end of the data and today are taken as made.
    package func dueDay(from today: Day) -> Day? {
        guard let nextDay, today - nextDay <= Self.daysUntilStale else { return nil }
        return dueDays(upTo: today + Self.daysOfNotice).first { $0 >= today }
    }

    /// How often it is due in these days. Never, if the data is too old to tell.
    func dueCount(in days: ClosedRange<Day>) -> Int {
        guard let nextDay, days.lowerBound - nextDay <= Self.daysUntilStale else { return 0 }
        return dueDays(upTo: days.upperBound).count(where: days.contains)
    }

    /// From the next payment on. Empty if the payments have stopped.
    func dueDays(upTo end: Day) -> [Day] {
        Period(first: nextDay, last: end).days.map(schedule.dueDays) ?? []
    }
}
