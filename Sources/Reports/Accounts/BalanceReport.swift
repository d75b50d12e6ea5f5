import Ledger

/// What some accounts hold and owe together on one day, in the site's currency.
package struct NetWorth: Sendable {
    package let day: Day
    /// By account. Nil where it is not known.
    package let worths: [Int?]

    init(of accounts: [Account], on day: Day, in currency: Currency) {
        self.day = day
        worths = accounts.map { $0.worth(on: day, in: currency) }
    }

    package var isKnown: Bool { worths.contains { $0 != nil } }
    package var owned: Int { worths.reduce(0) { $0 + max(0, $1 ?? 0) } }
    /// Without a sign.
    package var owed: Int { worths.reduce(0) { $0 - min(0, $1 ?? 0) } }
    package var net: Int { owned - owed }

    /// Whether it counts every account that `other` does, so that the two can be set side by side.
    package func covers(_ other: NetWorth) -> Bool {
        zip(worths, other.worths).allSatisfy { own, others in own != nil || others == nil }
    }
}

/// The accounts at the end of a period, and their net worth at the end of each unit of time in it.
package struct BalanceReport: Sendable {
    package let accounts: [Account]
    package let atEnd: NetWorth
    /// Those of the period that any balance is known for.
    package let days: ClosedRange<Day>
    package let groups: Partition
    /// By group.
    package let history: [NetWorth]

    /// The period ends no later than today. `axis` is by a unit of time. Throws if there are too
    /// many of those.
    package init(of accounts: [Account], in period: Period, by axis: Axis, _ context: ReportContext)
        throws
    {
        let currency = context.ledger.currency
        let lastStated = accounts.flatMap(\.anchors).map(\.day).filter { $0 <= context.today }.max()
        let lastMoved = accounts.compactMap { $0.lastMovement(upTo: context.today) }.max()
        let lastKnown = [context.dataEnd, lastStated, lastMoved].compactMap(\.self)
            .filter { $0 != .undated }.max()
        let end = min(period.last ?? context.today, lastKnown ?? context.today)
        let firstKnown = accounts.filter { !$0.anchors.isEmpty }.compactMap(\.firstDay).min() ?? end
        let start = min(end, max(period.first ?? firstKnown, firstKnown))

        days = start...end
        var everyUnit = axis
        everyUnit.keepsEmpty = days
        self.accounts = accounts
        atEnd = NetWorth(of: accounts, on: end, in: currency)
        groups = try Breakdown([], by: everyUnit, in: context).groups
        history = groups.keys.map { key in
            var day = end
            if case .time(let unit, let index) = key {
                day = min(end, context.calendar.start(of: unit, index + 1) - 1)
            }
            return NetWorth(of: accounts, on: day, in: currency)
        }
    }

    /// An account that was not known yet would show as a leap, so such times have no value.
    package var series: ChartSeries {
        ChartSeries(
            groups: groups, values: history.map { $0.isKnown && $0.covers(atEnd) ? $0.net : nil })
    }
}
