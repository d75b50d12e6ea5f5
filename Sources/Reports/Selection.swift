import Ledger
import Query

/// Which rows a page, a block or a query is about, and in what order.
package struct Selection: Sendable {
    /// Nil selects every kind.
    package var kind: Kind? = .expense
    package var period = Period.all
    package var filter = Filter.everything
    package var sort = SortKey.newestFirst
    package var limit: Int?

    package init() {}

    /// The selected rows in ledger order.
    package func rows(in context: ReportContext) throws -> [Row] {
        limited(try filter.select(from: context.ledger.rows(of: kind, in: period)), in: context)
    }

    /// Those of `rows` that the limit keeps, still in ledger order.
    package func limited(_ rows: [Row], in context: ReportContext) -> [Row] {
        guard let limit, limit < rows.count else { return rows }
        return context.sorter.sorted(rows, by: sort, limit: limit).sorted()
    }

    /// The days that the selection speaks for: its period, with open ends closed by its rows.
    package func days(of rows: [Row], in ledger: Ledger) -> ClosedRange<Day>? {
        let span = ledger.span(of: rows)
        return Period(
            first: period.first ?? span?.lowerBound, last: period.last ?? span?.upperBound
        ).days
    }

    /// The total of the dated rows over the months that have begun, empty ones included.
    package func monthlyAverage(of rows: [Row], in context: ReportContext) -> Int {
        let total = context.ledger.total(of: rows)
        guard let days = days(of: rows, in: context.ledger) else { return total }
        // A period that starts on the 6th has months that start on the 6th.
        let start =
            period.first ?? context.calendar.period(.month, containing: days.lowerBound).first
            ?? days.lowerBound
        let end = max(start, min(days.upperBound, context.today))
        let touched = context.calendar.indices(of: .month, covering: start...end).count
        return total.roundedDivided(
            by: start.adding(months: touched - 1) > end ? touched - 1 : touched)
    }
}
