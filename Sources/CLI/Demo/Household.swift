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
    private static let dayOfCardBill = 27

    let today: Day
    let currency: Currency

    private var firstDay: Day { max(Day.earliest, today.adding(months: -Self.monthCount) + 1) }

    /// Oldest first.
    var rows: [StoredRow] {
        var rows: [StoredRow] = []
        var owedOnCard = 0
        for offset in 0...(today - firstDay) {
            let day = firstDay + offset
            var payments = Bill.payments(on: day, daysAgo: today - day) + Habit.payments(on: day)
            if let holiday = Holiday.payment(on: day) { payments.append(holiday) }
            payments += payments.filter { $0.kind == .transfer }.map { $0.arriving(in: "Savings") }
            if day.parts.day == Self.dayOfCardBill, owedOnCard > 0 {
                let bill = Payment(
                    name: "Card bill", category: nil, cents: owedOnCard, account: "Checking",
                    kind: .transfer)
                payments += [bill, bill.arriving(in: "Card")]
            }
            owedOnCard += payments.filter { $0.account == "Card" }.map(\.cents).reduce(0, +)
            rows += payments.map { $0.row(on: day, in: currency) }
        }
        return rows
    }

    /// What the accounts held on the first day, as the settings have it.
    var accountSettings: String {
        func opening(_ cents: Int) -> String {
            "balances: {\(firstDay.iso): \(currency.text(Payment.minorUnits(cents, in: currency)))}"
        }
        return """
            accounts:
              Checking: {\(opening(400_000))}
              Savings: {type: savings, \(opening(1_200_000))}
              Card: {type: card, \(opening(-25000))}
            """
    }

    func writeReceipts(to folder: Path) throws {
        try folder.createFolder()
        for receipt in rows.compactMap(Receipt.init) {
            try (folder / receipt.fileName).replace(with: receipt.bytes)
        }
    }

    func write(to database: Path) throws {
        try Store.change(database, named: database.name) { store in
            for row in rows { try store.insert(row) }
        }
    }
}
