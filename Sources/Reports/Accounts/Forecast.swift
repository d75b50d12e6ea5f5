import Ledger
import Support

/// The balance of some accounts in the days ahead: today's, plus each recurring payment on its day,
/// plus the usual sum of all else on every day. `docs/methods.md` gives the method.
package struct Forecast: Sendable {
    /// A recurring payment on one of its days.
    package struct Payment: Sendable {
        package let day: Day
        package let name: String
        /// Money in is positive.
        package let amount: Int
        package let varies: Bool
        fileprivate let variance: Double
        fileprivate let isPay: Bool
    }

    /// The end of one day.
    package struct Point: Sendable {
        package let day: Day
        package let expected: Int
        /// Meant to hold the true balance at least four times in five.
        package let band: ClosedRange<Int>
    }

    /// What is usual is learnt from so many weeks, and from no fewer than the second number.
    private static let weeksToRecall = 26
    private static let fewestWeeks = 4
    /// Standard deviations on either side of the mean that hold 80% of a normal distribution.
    private static let bandWidth = 1.2816
    /// Income is pay if it brings at least one part in this many of what the largest does.
    private static let smallestPay = 4

    package let accounts: [Account]
    /// From the last day of the data on.
    package let days: ClosedRange<Day>
    /// One for each day.
    package let points: [Point]
    /// Soonest first.
    package let payments: [Payment]
    /// The change on a usual day from all that does not recur.
    package let usualPerDay: Int
    package let weeksRecalled: Int
    package let groups: Partition

    /// It starts when the data or the period ends, and leaves out accounts whose worth is not known
    /// then. Nil if that is all, or if too few weeks are known. Throws if `dayCount` is too large.
    package init?(
        of candidates: [Account], after period: Period, dayCount: Int, in context: ReportContext
    ) throws {
        let currency = context.ledger.currency
        let start = min(
            period.last ?? .latest,
            Self.lastDay(of: candidates.filter { !$0.anchors.isEmpty }, in: context))
        let accounts = candidates.filter { $0.worth(on: start, in: currency) != nil }
        let recurring = RecurringFlows(of: accounts, upTo: start, in: context.ledger)
        let weeks = Self.otherChanges(in: accounts, upTo: start, beside: recurring, in: currency)
        guard weeks.count >= Self.fewestWeeks else { return nil }

        days = start...(start + dayCount)
        var everyDay = Axis(.time(.day))
        everyDay.keepsEmpty = days
        self.accounts = accounts
        groups = try Breakdown([], by: everyDay, in: context).groups
        payments = Self.payments(of: recurring, in: days)
        usualPerDay = Int((weeks.mean / 7).rounded())
        weeksRecalled = weeks.count
        points = Self.points(
            from: NetWorth(of: accounts, on: start, in: currency).net, over: days,
            payments: payments, weeks: weeks)
    }

    package var start: Point { points[0] }

    /// The first of the lowest.
    package var lowest: Point { points.min { $0.expected < $1.expected } ?? start }

    /// Nil if no pay is due in the days ahead.
    package var payday: Day? { payments.first(where: \.isPay)?.day }

    /// The balance now with the recurring payments before payday: what there is for all else.
    package var leftUntilPayday: Int? {
        payday.map { payday in
            start.expected + payments.filter { $0.day < payday }.map(\.amount).reduce(0, +)
        }
    }

    package var series: ChartSeries { ChartSeries(groups: groups, values: points.map(\.expected)) }

    /// The last day that the data speaks for in all of these accounts.
    private static func lastDay(of accounts: [Account], in context: ReportContext) -> Day {
        let earlyEnds = context.lapses.filter { lapse in
            lapse.cause == .earlyEnd && accounts.contains { $0.name == lapse.account }
        }
        return earlyEnds.map(\.from).min() ?? context.lastKnownDay()
    }

    /// What each recent week moved, beside its recurring payments. An account whose week is not
    /// known counts with its mean.
    private static func otherChanges(
        in accounts: [Account], upTo end: Day, beside recurring: RecurringFlows,
        in currency: Currency
    ) -> [Double] {
        let firstDays = accounts.compactMap(\.firstDay)
        // An account's first entry is often its opening balance, which is no income.
        let weeks = (0..<weeksToRecall).map { (end - 7 * $0 - 6)...(end - 7 * $0) }.filter { week in
            firstDays.contains { $0 < week.lowerBound } && !firstDays.contains(where: week.contains)
        }
        let byAccount = zip(accounts, recurring.explained).map { account, explained in
            weeks.map { week in
                let known = (0..<7).map { explained[week.lowerBound + $0] ?? 0 }.reduce(0, +)
                return account.change(during: week, in: currency).map { Double($0 - known) }
            }
        }
        let means = byAccount.map { $0.compactMap(\.self).mean }
        return weeks.indices.filter { week in byAccount.contains { $0[week] != nil } }.map { week in
            zip(byAccount, means).map { changes, mean in changes[week] ?? mean }.reduce(0, +)
        }
    }

    /// One that is a little overdue is expected at once.
    private static func payments(of recurring: RecurringFlows, in days: ClosedRange<Day>)
        -> [Payment]
    {
        let running = recurring.flows.filter { $0.payment.nextDay != nil }
        let largestIncome = running.filter(\.isIncome).map(\.payment.yearlyCost).max() ?? 0
        let all = running.flatMap { flow in
            flow.payment.dueDays(upTo: days.upperBound).map { day in
                Payment(
                    day: max(day, days.lowerBound + 1), name: flow.payment.name,
                    amount: flow.sign * flow.payment.price, varies: flow.payment.varies,
                    variance: flow.variance,
                    isPay: flow.isIncome && flow.payment.yearlyCost * smallestPay >= largestIncome)
            }
        }
        return all.sorted { $0.day < $1.day }
    }

    private static func points(
        from balance: Int, over days: ClosedRange<Day>, payments: [Payment], weeks: [Double]
    ) -> [Point] {
        let paymentsByDay = Dictionary(grouping: payments, by: \.day)
        let weeklyMean = weeks.mean
        let weeklyVariance = weeks.variance
        var known = balance
        var varianceOfPayments = 0.0
        return (0..<days.dayCount).map { offset in
            let day = days.lowerBound + offset
            for payment in paymentsByDay[day] ?? [] {
                known += payment.amount
                varianceOfPayments += payment.variance
            }
            let weeksAhead = Double(offset) / 7
            // The weeks ahead vary, and their mean is itself only an estimate.
            let varianceOfRest =
                weeklyVariance * weeksAhead * (1 + weeksAhead / Double(weeks.count))
            let reach = Int(bandWidth * (varianceOfRest + varianceOfPayments).squareRoot())
            let expected = known + Int((weeklyMean * weeksAhead).rounded())
            return Point(
                day: day, expected: expected, band: (expected - reach)...(expected + reach))
        }
    }
}
