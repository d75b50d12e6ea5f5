import Ledger
import Query

/// The earlier rows that a period is compared with.
///
/// Half a month set against a whole one would always look thrifty. So if the data ends inside the
/// period, each earlier period is cut off at the matching day. Likewise, if the data begins inside
/// the earlier period, the change counts from the matching day of this one.
package struct Baseline: Sendable {
    package enum Basis: String, CaseIterable, Sendable {
        /// The period of the same length just before.
        case previous
        /// The mean of those of the last twelve such periods that have rows and no gap.
        case usual
        case lastYear = "last year"
    }

    /// One earlier period.
    package struct Past: Sendable {
        package let period: Period
        package let start: Day
        /// The rows of the stretch that is compared.
        package fileprivate(set) var rows: [Row]
        fileprivate let allRows: [Row]
        fileprivate let stretch: Stretch

        func currentDay(matching earlier: Day) -> Day { stretch.currentDay(matching: earlier) }

    }

    /// An earlier period, and how far it lies before the current one.
    fileprivate struct Stretch {
        let period: Period
        let unit: TimeUnit
        let unitsBack: Int

        func day(matching current: Day) -> Day {
            period.clamping(unit.shift(current, by: -unitsBack))
        }

        func currentDay(matching earlier: Day) -> Day { unit.shift(earlier, by: unitsBack) }
    }

    private static let usualPeriodCount = 12

    package let basis: Basis
    /// The whole current period.
    package let days: ClosedRange<Day>
    /// Set if the data ends inside the period. Both sides then count only up to this day.
    package let unfinishedAt: Day?
    /// Set if the data begins inside the earlier period. A change counts only from this day.
    package private(set) var startsAt: Day?
    /// Newest first. Empty if there is nothing to compare with: the period has not begun, the
    /// earlier one lies before the data, or none has rows to call usual.
    package private(set) var periods: [Past] = []
    /// The earlier total, or the mean of the earlier totals. Nil if `periods` is empty.
    package private(set) var total: Int?

    /// `days` are those of the selection's period. With `isWhole`, neither side is cut to the days
    /// that both have data for. Throws if the selection's filter fails on an earlier row.
    package init(
        _ basis: Basis, for selection: Selection, days: ClosedRange<Day>, isWhole: Bool = false,
        in context: ReportContext
    ) throws {
        self.basis = basis
        self.days = days
        guard let dataStart = context.dataStart, let dataEnd = context.dataEnd,
            dataEnd >= days.lowerBound
        else {
            unfinishedAt = nil
            return
        }
        unfinishedAt = dataEnd < days.upperBound && !isWhole ? dataEnd : nil

        let ledger = context.ledger
        for stretch in stretches(countedIn: selection.period.unit, of: context.calendar) {
            guard let whole = stretch.period.days else { continue }
            let start = whole.lowerBound
            let end = unfinishedAt.map(stretch.day(matching:)) ?? whole.upperBound
            // Part of a period would drag the mean down.
            guard dataStart <= (basis == .usual ? start : end) else { continue }
            if dataStart > start, !isWhole { startsAt = stretch.currentDay(matching: dataStart) }

            if basis == .usual, try hasGap(in: stretch.period, of: selection, context) { continue }

            let candidates = ledger.rows(of: selection.kind, in: stretch.period)
            let rows = try selection.filter.select(from: candidates)
            if basis == .usual, rows.isEmpty { continue }
            let compared = ledger.narrow(rows, to: Period(first: start, last: end))
            periods.append(
                Past(
                    period: stretch.period, start: start, rows: compared, allRows: rows,
                    stretch: stretch))
        }
        let totals = periods.map { ledger.total(of: $0.rows) }
        total = totals.isEmpty ? nil : totals.reduce(0, +).roundedDivided(by: totals.count)
    }

    /// Those of the current period's `rows` that the comparison counts.
    package func counted(_ rows: [Row], in ledger: Ledger) -> [Row] {
        ledger.narrow(rows, to: Period(first: nil, last: unfinishedAt))
    }

    /// The first of the current period's `rows`, whose days the earlier period has no data for.
    func unmatched(_ rows: [Row], in ledger: Ledger) -> [Row] {
        guard let startsAt else { return [] }
        return ledger.narrow(rows, to: Period(first: nil, last: startsAt - 1))
    }

    /// The earlier periods in full, for a running total to be seen against.
    package var whole: Baseline {
        var baseline = self
        for index in periods.indices { baseline.periods[index].rows = periods[index].allRows }
        return baseline
    }

    private func hasGap(in period: Period, of selection: Selection, _ context: ReportContext) throws
        -> Bool
    {
        try context.lapses.contains {
            try $0.cause == .gap && $0.bears(on: selection, during: period, in: context.ledger)
        }
    }

    /// The earlier periods that the basis asks for, newest first.
    private func stretches(countedIn unit: TimeUnit, of calendar: SiteCalendar) -> [Stretch] {
        let current = calendar.indices(of: unit, covering: days)
        func stretch(unitsBack: Int) -> Stretch {
            let indices = (current.lowerBound - unitsBack)...(current.upperBound - unitsBack)
            return Stretch(period: calendar.period(unit, indices), unit: unit, unitsBack: unitsBack)
        }

        switch (basis, unit) {
        case (.previous, _):
            return [stretch(unitsBack: current.count)]
        case (.usual, _):
            return (1...Self.usualPeriodCount).map { stretch(unitsBack: current.count * $0) }
        case (.lastYear, .year): return [stretch(unitsBack: 1)]
        case (.lastYear, .quarter): return [stretch(unitsBack: 4)]
        case (.lastYear, .month): return [stretch(unitsBack: 12)]
        case (.lastYear, .week), (.lastYear, .day): return [sameDatesLastYear]
        }
    }

    /// A year is no whole number of days or weeks, so periods of those go back by the calendar.
    private var sameDatesLastYear: Stretch {
        func yearBefore(_ day: Day) -> Day { TimeUnit.year.shift(day, by: -1) }
        return Stretch(
            period: Period(first: yearBefore(days.lowerBound), last: yearBefore(days.upperBound)),
            unit: .year, unitsBack: 1)
    }
}
