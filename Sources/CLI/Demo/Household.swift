import Ledger
import Readers
import Store
import Support

/// Three years in the life of an invented household, ending today. The same day always gives the same rows.
package struct Household {
    private let today: Day
    private let currency: Currency

    package init(today: Day, currency: Currency) {
        self.today = today
        self.currency = currency
    }

    package func write(to database: Path) throws {
        let first = max(Day.earliest, today.adding(months: -36) + 1)
        try Store.change(database, named: database.name) { store in
            for offset in 0...(today - first) {
                for row in bills(on: first + offset) + purchases(on: first + offset)
                    + trip(on: first + offset)
                {
                    try store.insert(row)
                }
            }
        }
    }

    private func row(
        _ day: Day, _ cents: Int, _ name: String, _ category: String?, account: String = "Card"
    )
        -> StoredRow
    {
        // Yen and the like have no cents, and there the same digits make a believable price.
        var row = StoredRow(
            day: day, amount: currency.decimals == 3 ? cents * 10 : cents, currency: currency,
            name: name)
        row.category = category
        row.account = account
        row.kind = .expense
        row.isBusiness = category?.hasPrefix("Office") == true
        return row
    }

    private func bills(on day: Day) -> [StoredRow] {
        let written = day.parts
        let year = written.year
        let month = written.month
        let age = today - day
        var random = SeededRandom(seed: year * 12 + month)
        return Bill.all.compactMap { bill in
            let due =
                Day(year: year, month: month, clampedDay: bill.day)
                + random.number(in: 0...bill.drift)
            let cents =
                (age < bill.rise?.daysAgo ?? 0 ? bill.rise?.cents ?? 0 : bill.cents)
                + random.number(in: 0...bill.variation)
            guard due == day, month % bill.everyMonths == bill.day % bill.everyMonths,
                age >= bill.endedDaysAgo
            else {
                return nil
            }
            let name =
                bill.hasReference
                ? "\(bill.name) \(random.number(in: 100_000...999_999))" : bill.name
            var row = row(
                day, bill.kind == .income ? -cents : cents, name, bill.category,
                account: bill.account)
            row.kind = bill.kind
            return row
        }
    }

    private func purchases(on day: Day) -> [StoredRow] {
        var random = SeededRandom(seed: Int(day.number))
        return Habit.all.compactMap { habit in
            let isInSeason = habit.category == "Shopping:Gifts" && day.parts.month == 12
            guard random.happens(perThousand: habit.daysPerThousand * (isInSeason ? 7 : 1)) else {
                return nil
            }
            let cents = min(random.number(in: habit.cents), random.number(in: habit.cents))
            var row = row(day, cents, random.pick(habit.payees), habit.category)
            if habit.category == "Shopping:Clothes", cents < 7000, random.happens(perThousand: 250)
            {
                row.amount = -row.amount
                row.notes = "Returned"
            } else if !habit.notes.isEmpty, random.happens(perThousand: 400) {
                row.notes = random.pick(habit.notes)
                row.isBusiness = row.isBusiness || row.notes?.hasPrefix("Client") == true
            }
            return row
        }
    }

    /// A summer holiday, booked in spring and partly paid in euros.
    private func trip(on day: Day) -> [StoredRow] {
        let written = day.parts
        let year = written.year
        let month = written.month
        let dayOfMonth = written.day
        var random = SeededRandom(seed: Int(day.number) + year)
        var row: StoredRow
        switch (month, dayOfMonth - year % 5 * 4) {
        case (4, 3):
            row = self.row(
                day, random.number(in: 98000...135_000), "Northwind Air", "Travel:Flights")
        case (7, 9):
            row = self.row(day, random.number(in: 52000...88000), "Hôtel du Lac", "Travel:Hotels")
        case (7, 3...8):
            row = self.row(
                day, random.number(in: 3500...9500),
                random.pick(["Chez Odile", "Crêperie du Port"]), "Food:Restaurants"
            )
        default: return []
        }
        row.tags = ["trip"]
        if month == 7, let euro = Currency("EUR"), currency == .usd {
            row.original = (row.amount * 100 / 108, euro)
        }
        return [row]
    }
}
