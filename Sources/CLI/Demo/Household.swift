import Ledger
import Readers
import Store
import Support

/// Three years in the life of an invented household, ending today.
///
/// The same day always gives the same rows, since each draw of chance is seeded by its date. So the
/// order of the draws, and of the bills and habits, is part of the result.
struct Household {
    private static let monthCount = 36

    let today: Day
    let currency: Currency

    /// Oldest first.
    var rows: [StoredRow] {
        let firstDay = max(Day.earliest, today.adding(months: -Self.monthCount) + 1)
        var rows: [StoredRow] = []
        for offset in 0...(today - firstDay) {
            let day = firstDay + offset
            var payments = Bill.payments(on: day, daysAgo: today - day) + Habit.payments(on: day)
            if let holiday = Holiday.payment(on: day) { payments.append(holiday) }
            rows += payments.map { $0.row(on: day, in: currency) }
        }
        return rows
    }

    func write(to database: Path) throws {
        try Store.change(database, named: database.name) { store in
            for row in rows { try store.insert(row) }
        }
    }
}
