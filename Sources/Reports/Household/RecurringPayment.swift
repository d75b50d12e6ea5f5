import Ledger

/// Payments to one name at a steady interval.
package struct RecurringPayment: Sendable {
    package enum Interval: CaseIterable, Sendable {
        case week, month, quarter, year

        package var unit: TimeUnit { pick(.week, .month, .quarter, .year) }
        var perYear: Int { pick(52, 12, 4, 1) }
        var days: Double { self == .week ? 7 : 365.25 / Double(perYear) }
        /// How many days a payment may lie from one interval after the last.
        var tolerance: Double { pick(2, 7, 10, 14) }
        /// The fewest payments that make a series at one price. One whose price varies needs one more.
        var fewest: Int { pick(5, 3, 3, 2) }
        /// How long after a payment was due the series counts as stopped. A week or a month may be skipped once.
        var patience: Int { pick(10, 38, 30, 45) }

        private func pick<Value>(_ week: Value, _ month: Value, _ quarter: Value, _ year: Value)
            -> Value
        {
            switch self {
            case .week: week
            case .month: month
            case .quarter: quarter
            case .year: year
            }
        }
    }

    package struct PriceChange: Sendable {
        package let day: Day
        package let from: Int
        package let to: Int
    }

    package let name: String
    package let interval: Interval
    /// Oldest first.
    package let rows: [Row]
    /// Whether the amount differs from payment to payment, as a utility's does.
    package let varies: Bool
    /// The last amount, or where that varies the mean of the last year's.
    package let price: Int
    package let lastChange: PriceChange?
    package let lastDay: Day
    /// The first due day that the data does not reach yet. Nil if the payments have stopped.
    package let nextDay: Day?

    package var yearlyCost: Int { price * interval.perYear }

    /// `rows` is not empty.
    init(name: String, interval: Interval, rows: [Row], dataEnd: Day, in ledger: Ledger) {
        self.name = name
        self.interval = interval
        self.rows = rows
        let amounts = rows.map { ledger.amounts[$0] }
        let days = rows.map { ledger.days[$0] }
        let changes = amounts.indices.dropFirst().filter { amounts[$0] != amounts[$0 - 1] }
        varies = interval != .year && changes.count > max(1, amounts.count / 3)
        let recent = amounts.suffix(varies ? interval.perYear : 1)
        price = recent.reduce(0, +).roundedDivided(by: recent.count)
        lastChange =
            varies
            ? nil
            : changes.last.map {
                PriceChange(day: days[$0], from: amounts[$0 - 1], to: amounts[$0])
            }
        let last = days[days.count - 1]
        lastDay = last

        // After 28 February, a payment that is made on the 31st or at each month's end returns to its day.
        let written = last.parts
        let year = written.year
        let month = written.month
        let day = written.day
        let usualDay =
            (last + 1).parts.day == 1 ? days.suffix(4).map(\.parts.day).max() ?? day : day
        func due(_ steps: Int) -> Day {
            interval == .week
                ? last + 7 * steps
                : Day(
                    year: year, month: month + steps * 12 / interval.perYear, clampedDay: usualDay)
        }
        let lateness = dataEnd - due(1)
        nextDay =
            lateness > interval.patience
            ? nil
            : due(
                Double(lateness) > interval.tolerance && interval.patience > Int(interval.days)
                    ? 2 : 1)
    }

    /// The day in the 30 from `today` on which it is due, if any. Data that is months old foretells nothing.
    package func dueDay(from today: Day) -> Day? {
        guard let nextDay, today - nextDay <= 60 else { return nil }
        return (0...10).lazy.map { interval.unit.shift(nextDay, by: $0) }.first { $0 >= today }
            .flatMap {
                $0 - today <= 30 ? $0 : nil
            }
    }
}
