import Ledger
import Query
import Reports
import Support

@testable import TestSupport

/// Some expenses, with the context that reports on them need. Today is Saturday 15 March 2025.
struct Expenses {
    let rows: TestRows
    var context: ReportContext

    init(_ rows: TestRows) {
        self.rows = rows
        context = ReportContext(
            ledger: rows.ledger, sorter: rows.sorter, today: TestRows.today,
            calendar: SiteCalendar())
    }

    /// Each line is a day, an amount in cents, and perhaps a category.
    init(lines: [String]) {
        let entries = lines.map { line in
            let words = line.split(separator: " ").map(String.init)
            return TestRows.Entry(
                day: TestRows.day(words[0]), cents: Int(words[1]) ?? 0,
                category: words.dropFirst(2).first, kind: .expense)
        }
        self.init(TestRows(entries))
    }

    static func days(_ first: String, _ last: String) -> ClosedRange<Day> {
        TestRows.day(first)...TestRows.day(last)
    }

    var all: [Row] { rows.all }

    func rows(in days: ClosedRange<Day>) -> [Row] {
        all.filter { days.contains(rows.entries[$0].day) }
    }

    /// The groups' keys as text, with a colon after that of a branch.
    func labels(of partition: Partition) -> [String] {
        partition.keys.map { key in
            if case .branch(let path) = key { return path + ":" }
            return key.text(for: partition.grouping, calendar: context.calendar)
        }
    }

    /// What `days`, a whole number of `unit`s, are compared with.
    func baseline(
        _ basis: Baseline.Basis, of days: ClosedRange<Day>, in unit: TimeUnit,
        filter: Filter = .everything
    ) throws -> Baseline {
        var selection = Selection()
        selection.period = Period(first: days.lowerBound, last: days.upperBound, unit: unit)
        selection.filter = filter
        return try Baseline(basis, for: selection, days: days, in: context)
    }
}
