import Ledger

/// The recurring payments among some rows, as they stood at the end of a period.
package struct RecurringReport: Sendable {
    package struct Line: Sendable {
        package let payment: RecurringPayment
        /// Nil if the payments have stopped.
        package let nextDay: Day?
    }

    /// A rise in price is news for this many days.
    private static let daysOfNews = 90

    /// The most costly first, unless they are those that are due.
    package let running: [Line]
    /// The latest to stop first.
    package let stopped: [Line]
    private let end: Day

    package init(_ rows: [Row], during period: Period, in context: ReportContext) {
        // A payment has not stopped just because the period has.
        let dataEnd = context.lastKnownDay()
        end = min(dataEnd, period.last ?? dataEnd)
        let lines = context.recurringPayments(in: rows, upTo: end).map { payment in
            Line(payment: payment, nextDay: payment.nextDay)
        }
        running = lines.filter { $0.nextDay != nil }
        stopped = lines.filter { $0.nextDay == nil }.sorted { left, right in
            left.payment.lastDay > right.payment.lastDay
        }
    }

    private init(running: [Line], end: Day) {
        self.running = running
        self.end = end
        stopped = []
    }

    package var yearlyCost: Int { running.reduce(0) { sum, line in sum + line.payment.yearlyCost } }
    package var monthlyCost: Int { yearlyCost.roundedDivided(by: 12) }

    /// What is due from today to the end of its month. Nil unless the data reaches that month.
    package func stillDue(in context: ReportContext) -> (total: Int, count: Int)? {
        let month = context.calendar.period(.month, containing: context.today)
        guard !running.isEmpty, month.contains(end), let last = month.last else { return nil }
        let counts = running.map { $0.payment.dueCount(in: context.today...last) }
        return (
            zip(running, counts).reduce(0) { $0 + $1.0.payment.price * $1.1 }, counts.reduce(0, +)
        )
    }

    /// The running payments whose price went up lately.
    package var recentRises: RecurringReport {
        let risen = running.filter { line in
            guard let change = line.payment.lastChange else { return false }
            return change.to > change.from && end - change.day <= Self.daysOfNews
        }
        return RecurringReport(running: risen, end: end)
    }

    /// The payments that are due soon, each with that day as its next, the soonest first.
    package func due(from today: Day) -> RecurringReport {
        let due = running.compactMap { line in
            line.payment.dueDay(from: today).map { Line(payment: line.payment, nextDay: $0) }
        }
        let soonestFirst = due.sorted { left, right in
            left.nextDay ?? today < right.nextDay ?? today
        }
        return RecurringReport(running: soonestFirst, end: end)
    }
}
