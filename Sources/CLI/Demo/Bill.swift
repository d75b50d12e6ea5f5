import Ledger

/// A payment that comes back at a steady interval. Amounts are cents.
struct Bill {
    let name: String
    let category: String?
    let day: Int
    let cents: Int
    var everyMonths = 1
    var drift = 0
    var variation = 0
    var rise: (daysAgo: Int, cents: Int)?
    var endedDaysAgo = 0
    var hasReference = false
    var account = "Checking"
    var kind = Kind.expense

    static let all = [
        Bill(
            name: "Maple Court Lettings", category: "Home:Rent", day: 1, cents: 158_000,
            rise: (430, 165_000)),
        Bill(
            name: "Valley Electric", category: "Utilities:Power", day: 12, cents: 8200, drift: 2,
            variation: 1400),
        Bill(name: "FibreNet", category: "Utilities:Internet", day: 18, cents: 5500),
        Bill(
            name: "Mobile One", category: "Utilities:Phone", day: 31, cents: 3500,
            hasReference: true),
        Bill(
            name: "City Water", category: "Utilities:Water", day: 8, cents: 11400, everyMonths: 3,
            drift: 3),
        Bill(
            name: "Harbor Mutual", category: "Home:Insurance", day: 14, cents: 38400,
            everyMonths: 12),
        Bill(
            name: "StreamBox", category: "Leisure:Streaming", day: 6, cents: 1299, rise: (70, 1549),
            account: "Card"),
        Bill(
            name: "Iron Gym", category: "Health:Fitness", day: 3, cents: 3900, drift: 2,
            endedDaysAgo: 150,
            account: "Card"),
        Bill(
            name: "Pixel Tools", category: "Office:Software", day: 21, cents: 2900, account: "Card"),
        Bill(name: "Volt", category: "Shopping:Electronics", day: 16, cents: 299, account: "Card"),
        Bill(
            name: "Larkspur Studio", category: "Salary", day: 1, cents: 452_000,
            rise: (300, 474_000), kind: .income),
        Bill(
            name: "Fernway Press", category: "Freelance", day: 20, cents: 60000, everyMonths: 2,
            variation: 70000,
            kind: .income),
        Bill(name: "To savings", category: nil, day: 2, cents: 40000, kind: .transfer),
    ]
}
