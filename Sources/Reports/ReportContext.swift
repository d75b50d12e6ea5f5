import Ledger
import Query
import Support

/// What every report of one build shares.
package struct ReportContext: Sendable {
    /// Some rows as a key, without the cost of hashing them all.
    private struct RowsKey: Hashable {
        let rows: [Row]

        func hash(into hasher: inout Hasher) {
            hasher.combine(rows.first)
            hasher.combine(rows.last)
            hasher.combine(rows.count)
        }
    }

    package let ledger: Ledger
    package let sorter: RowSorter
    package let today: Day
    package var calendar: SiteCalendar
    package var budgets: [Budget] = []
    private let currentRecurringPayments = Memo<RowsKey, [RecurringPayment]>()

    package init(ledger: Ledger, sorter: RowSorter, today: Day, calendar: SiteCalendar) {
        self.ledger = ledger
        self.sorter = sorter
        self.today = today
        self.calendar = calendar
    }

    /// The last day that the data speaks for: that of the newest row that is not in the future.
    package var dataEnd: Day? { ledger.newestDay(of: nil, upTo: today) }

    /// `dataEnd`, or the day of the newest of these rows if that is later. Today if there is
    /// neither.
    package func lastKnownDay(with rows: [Row] = []) -> Day {
        [dataEnd, ledger.span(of: rows)?.upperBound].compactMap(\.self).max() ?? today
    }

    /// The recurring payments among `rows`, as they stood on `end`, the most costly first. Several
    /// blocks ask how the same rows stand now, so that answer is kept.
    package func recurringPayments(in rows: [Row], upTo end: Day) -> [RecurringPayment] {
        let finder = RecurringFinder(ledger: ledger, dataEnd: end)
        guard end == dataEnd else { return finder.find(in: rows) }
        return currentRecurringPayments.value(for: RowsKey(rows: rows)) { finder.find(in: rows) }
    }
}
