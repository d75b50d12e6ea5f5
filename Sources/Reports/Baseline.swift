import Ledger
import Query

/// The earlier rows that a period is compared with.
package struct Baseline: Sendable {
    package enum Basis: String, CaseIterable, Sendable {
        case previous, usual
        case lastYear = "last year"
    }

    package struct Past: Sendable {
        package let period: Period
        package let start: Day
        /// The rows of the stretch that is compared.
        package fileprivate(set) var rows: [Row]
        fileprivate let allRows: [Row]
    }

    private static let usualPeriods = 12

    package let basis: Basis
    /// The whole current period.
    package let days: ClosedRange<Day>
    /// Set if the data ends inside the period. Both sides then count only the stretch up to this day.
    package let unfinishedAt: Day?
    /// Empty if there is nothing to compare with: the period has not begun, or no earlier one has rows to call usual.
    package private(set) var periods: [Past] = []
    /// The earlier total, or the mean of the earlier totals. Nil if there is nothing to compare with.
    package private(set) var total: Int?

    /// `days` are those of the selection's period.
    package init(
        _ basis: Basis, for selection: Selection, days: ClosedRange<Day>, in context: ReportContext
    ) throws {
        self.basis = basis
        self.days = days
        let dataEnd = context.dataEnd ?? .undated
        unfinishedAt = days.contains(dataEnd) && dataEnd < days.upperBound ? dataEnd : nil
        guard dataEnd >= days.lowerBound else { return }

        let calendar = context.calendar
        let unit = selection.period.unit
        let indices = calendar.indices(of: unit, covering: days)
        for steps in 1...(basis == .usual ? Self.usualPeriods : 1) {
            var (period, stretchEnd) = (selection.period, unfinishedAt)
            if basis == .lastYear, unit == .day || unit == .week {
                period = Period(
                    first: days.lowerBound.adding(months: -12),
                    last: days.upperBound.adding(months: -12))
                stretchEnd = unfinishedAt?.adding(months: -12)
            } else {
                let back =
                    basis == .lastYear
                    ? (unit == .month ? 12 : unit == .quarter ? 4 : 1) : indices.count * steps
                period = calendar.period(
                    unit, indices.lowerBound - back...indices.upperBound - back)
                stretchEnd = unfinishedAt.map { unit.shift($0, by: -back) }
            }
            let rows = try selection.filter.select(
                from: context.ledger.rows(of: selection.kind, in: period))
            guard let start = period.first, basis != .usual || !rows.isEmpty else { continue }
            let stretch = context.ledger.narrow(rows, to: Period(first: start, last: stretchEnd))
            periods.append(Past(period: period, start: start, rows: stretch, allRows: rows))
        }
        guard !periods.isEmpty else { return }
        total = periods.reduce(0) { $0 + context.ledger.total(of: $1.rows) }.roundedDivided(
            by: periods.count)
    }

    /// Those of the current period's `rows` that the comparison counts.
    package func counted(_ rows: [Row], in ledger: Ledger) -> [Row] {
        ledger.narrow(rows, to: Period(first: nil, last: unfinishedAt))
    }

    /// The earlier periods in full, for a running total to be seen against.
    package var whole: Baseline {
        var baseline = self
        for index in periods.indices { baseline.periods[index].rows = periods[index].allRows }
        return baseline
    }
}
