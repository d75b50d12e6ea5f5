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

    private static let rowsThatShowLulls = 100

    package private(set) var ledger: Ledger
    package let sorter: RowSorter
    package let today: Day
    package var calendar: SiteCalendar
    package var budgets: [Budget] = []
    /// Empty unless the site publishes balances.
    package var accounts: [Account] = []
    /// Set on the page of one account.
    package var accountName: String?
    package var lapses: [Lapse] = []
    private let currentRecurringPayments = Memo<RowsKey, [RecurringPayment]>()

    private let bills = Once<[Row]>()

    package init(ledger: Ledger, sorter: RowSorter, today: Day, calendar: SiteCalendar) {
        self.ledger = ledger
        self.sorter = sorter
        self.today = today
        self.calendar = calendar
    }

    /// The same, with every figure a sum of a money field.
    package func measuring(_ field: Field) -> ReportContext {
        var context = self
        context.ledger = ledger.measuring(field)
        return context
    }

    /// Those that the page is about.
    package var ownAccounts: [Account] {
        accounts.filter { accountName == nil || $0.name == accountName }
    }

    /// The day of the oldest row.
    var firstDay: Day? { ledger.span(of: ledger.rows(of: nil))?.lowerBound }

    /// The first day that the data speaks for. That is the start of the oldest row's month if the
    /// days before that row could be a lull like those after it, and else the row's own day.
    var dataStart: Day? {
        guard let firstDay, let monthStart = calendar.period(.month, containing: firstDay).first
        else { return nil }
        let earliest = ledger.days.drop { $0 == .undated }.prefix(Self.rowsThatShowLulls).filter {
            $0 <= today
        }
        let longestLull = zip(earliest, earliest.dropFirst()).map { earlier, later in
            later - earlier
        }.max()
        return firstDay - monthStart <= longestLull ?? .max ? monthStart : firstDay
    }

    /// The last day that the data speaks for: that of the newest row that is not in the future.
    package var dataEnd: Day? { ledger.newestDay(of: nil, upTo: today) }

    /// `dataEnd`, or the day of the newest of these rows if that is later. Today if there is
    /// neither.
    package func lastKnownDay(with rows: [Row] = []) -> Day {
        [dataEnd, ledger.span(of: rows)?.upperBound].compactMap(\.self).max() ?? today
    }

    /// The expenses that are recurring payments, in ledger order.
    var rowsOfBills: [Row] {
        bills.value {
            let payments = recurringPayments(in: ledger.rows(of: .expense), upTo: lastKnownDay())
            return payments.flatMap(\.rows).sorted()
        }
    }

    /// The recurring payments among `rows`, as they stood on `end`, the most costly first. Several
    /// blocks ask how the same rows stand now, so that answer is kept.
    package func recurringPayments(in rows: [Row], upTo end: Day) -> [RecurringPayment] {
        let finder = RecurringFinder(ledger: ledger, dataEnd: end)
        guard end == dataEnd else { return finder.find(in: rows) }
        return currentRecurringPayments.value(for: RowsKey(rows: rows)) { finder.find(in: rows) }
    }
}
