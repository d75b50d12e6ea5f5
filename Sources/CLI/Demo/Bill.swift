import Ledger
import Support

/// A payment that comes back at a steady interval.
struct Bill {
    struct Rise {
        let daysAgo: Int
        let toCents: Int
    }

    let name: String
    let category: String?
    /// The day of the month on which it is due, or the last of a shorter month.
    let day: Int
    let cents: Int
    var everyMonths = 1
    var mostDaysLate = 0
    var mostExtraCents = 0
    var rise: Rise?
    var endedDaysAgo: Int?
    /// Whether a number that differs each time follows the name.
    var hasReference = false
    var account = "Checking"
    var kind = Kind.expense

    static func payments(on day: Day, daysAgo: Int) -> [Payment] {
        // One seed for the month, so that all of its days agree on when each bill is paid.
        var random = SeededRandom(seed: day.parts.year * 12 + day.parts.month)
        return all.compactMap { $0.payment(on: day, daysAgo: daysAgo, using: &random) }
    }

    private func payment(on date: Day, daysAgo: Int, using random: inout SeededRandom) -> Payment? {
        let daysLate = random.number(in: 0...mostDaysLate)
        let extraCents = random.number(in: 0...mostExtraCents)
        guard isPaid(on: date, daysLate: daysLate) else { return nil }
        if let endedDaysAgo, daysAgo < endedDaysAgo { return nil }

        let price = if let rise, daysAgo < rise.daysAgo { rise.toCents } else { cents }
        let amount = price + extraCents
        let payee = hasReference ? "\(name) \(random.number(in: 100_000...999_999))" : name
        return Payment(
            name: payee, category: category, cents: kind == .income ? -amount : amount,
            account: account, kind: kind)
    }

    private func isPaid(on date: Day, daysLate: Int) -> Bool {
        let month = date.parts.month
        // The day picks the months as well, so that rare bills do not all fall in the same one.
        guard month % everyMonths == day % everyMonths else { return false }
        return date == Day(year: date.parts.year, month: month, clampedDay: day) + daysLate
    }

    private static let all = [
        Bill(
            name: "Maple Court Lettings", category: "Home:Rent", day: 1, cents: 158_000,
            rise: Rise(daysAgo: 430, toCents: 165_000)),
        Bill(
            name: "Valley Electric", category: "Utilities:Power", day: 12, cents: 8200,
            mostDaysLate: 2, mostExtraCents: 1400),
        Bill(name: "FibreNet", category: "Utilities:Internet", day: 18, cents: 5500),
        Bill(
            name: "Mobile One", category: "Utilities:Phone", day: 31, cents: 3500,
            hasReference: true),
        Bill(
            name: "City Water", category: "Utilities:Water", day: 8, cents: 11400,
            everyMonths: 3, mostDaysLate: 3),
        Bill(
            name: "Harbor Mutual", category: "Home:Insurance", day: 14, cents: 38400,
            everyMonths: 12),
        Bill(
            name: "StreamBox", category: "Leisure:Streaming", day: 6, cents: 1299,
            rise: Rise(daysAgo: 70, toCents: 1549), account: "Card"),
        Bill(
            name: "Iron Gym", category: "Health:Fitness", day: 3, cents: 3900,
            mostDaysLate: 2, endedDaysAgo: 150, account: "Card"),
        Bill(
            name: "Pixel Tools", category: "Office:Software", day: 21, cents: 2900,
            account: "Card"),
        Bill(name: "Volt", category: "Shopping:Electronics", day: 16, cents: 299, account: "Card"),
        Bill(
            name: "Larkspur Studio", category: "Salary", day: 1, cents: 452_000,
            rise: Rise(daysAgo: 300, toCents: 474_000), kind: .income),
        Bill(
            name: "Fernway Press", category: "Freelance", day: 20, cents: 60000,
            everyMonths: 2, mostExtraCents: 70000, kind: .income),
        Bill(name: "To savings", category: nil, day: 2, cents: 40000, kind: .transfer),
    ]
}
