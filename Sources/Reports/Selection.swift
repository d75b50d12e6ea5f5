import Ledger
import Query

/// Which rows a page, a block or a query is about, and in what order.
package struct Selection: Sendable {
    /// Nil selects every kind.
    package var kind: Kind? = .expense
    package var period = Period.all
    package var filter = Filter.everything
    package var sort = SortKey.newestFirst
    /// How many rows to keep, from the start of `sort`. Nil keeps them all.
    package var limit: Int?
    /// Whether `filter` lists rows that were picked once, by a limit or a field's value. That cuts
    /// nothing more, but the same choice cannot be made in another period to compare with.
    package var hasFixedRows = false

    package init() {}

    /// The selected rows in ledger order. Throws if the filter fails on some row.
    package func rows(in context: ReportContext) throws -> [Row] {
        let candidates = context.ledger.rows(of: kind, in: period)
        return limited(try filter.select(from: candidates), in: context)
    }

    /// Those of `rows` that the limit keeps, still in ledger order.
    package func limited(_ rows: [Row], in context: ReportContext) -> [Row] {
        guard let limit, limit < rows.count else { return rows }
        return context.sorter.sorted(rows, by: sort, limit: limit).sorted()
    }

    /// The days that the selection speaks for: its period, with open ends closed by its rows. Nil
    /// if an end stays open.
    package func days(of rows: [Row], in ledger: Ledger) -> ClosedRange<Day>? {
        let span = ledger.span(of: rows)
        let first = period.first ?? span?.lowerBound
        let last = period.last ?? span?.upperBound
        return Period(first: first, last: last).days
    }

    /// The selection's days that have begun, from that of the site's oldest row on. An average counts
    /// these, empty ones included.
    func elapsedDays(of rows: [Row], in context: ReportContext) -> ClosedRange<Day>? {
        guard let days = days(of: rows, in: context.ledger) else { return nil }
        let start = max(days.lowerBound, context.firstDay ?? days.lowerBound)
        return start...max(start, min(days.upperBound, context.today))
    }

    /// The total of `rows` for each `unit` of time that has begun.
    package func average(
        of rows: [Row], totalling known: Int? = nil, per unit: TimeUnit, in context: ReportContext
    ) -> Int {
        let total = known ?? context.ledger.total(of: rows)
        guard let days = elapsedDays(of: rows, in: context) else { return total }
        let calendar = unit == .month ? ownMonths(in: context.calendar) : context.calendar
        return total.roundedDivided(by: calendar.indices(of: unit, covering: days).count)
    }

    /// The days for which a figure of nothing means that nothing was spent.
    package func knownDays(of rows: [Row], in context: ReportContext) -> ClosedRange<Day>? {
        Period(first: context.firstDay, last: context.lastKnownDay(with: rows)).clipped(to: period)
            .days
    }

    /// A period that starts on the 6th has months that start on the 6th.
    private func ownMonths(in calendar: SiteCalendar) -> SiteCalendar {
        guard let first = period.first, calendar.period(.month, containing: first).first != first
        else { return calendar }
        return SiteCalendar(monthStart: first.parts.day)
    }
}
