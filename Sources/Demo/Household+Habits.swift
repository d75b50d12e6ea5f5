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
        Bill(name: "Maple Court Lettings", category: "Home:Rent", day: 1, cents: 158_000, rise: (430, 165_000)),
        Bill(name: "Valley Electric", category: "Utilities:Power", day: 12, cents: 8200, drift: 2, variation: 1400),
        Bill(name: "FibreNet", category: "Utilities:Internet", day: 18, cents: 5500),
        Bill(name: "Mobile One", category: "Utilities:Phone", day: 31, cents: 3500, hasReference: true),
        Bill(name: "City Water", category: "Utilities:Water", day: 8, cents: 11400, everyMonths: 3, drift: 3),
        Bill(name: "Harbor Mutual", category: "Home:Insurance", day: 14, cents: 38400, everyMonths: 12),
        Bill(name: "StreamBox", category: "Leisure:Streaming", day: 6, cents: 1299, rise: (70, 1549), account: "Card"),
        Bill(
            name: "Iron Gym", category: "Health:Fitness", day: 3, cents: 3900, drift: 2, endedDaysAgo: 150,
            account: "Card"),
        Bill(name: "Pixel Tools", category: "Office:Software", day: 21, cents: 2900, account: "Card"),
        Bill(name: "Volt", category: "Shopping:Electronics", day: 16, cents: 299, account: "Card"),
        Bill(name: "Larkspur Studio", category: "Salary", day: 1, cents: 452_000, rise: (300, 474_000), kind: .income),
        Bill(
            name: "Fernway Press", category: "Freelance", day: 20, cents: 60000, everyMonths: 2, variation: 70000,
            kind: .income),
        Bill(name: "To savings", category: nil, day: 2, cents: 40000, kind: .transfer),
    ]
}

/// Something bought now and then. Amounts are cents.
struct Habit {
    let category: String?
    let daysPerThousand: Int
    let cents: ClosedRange<Int>
    let payees: [String]
    var notes: [String] = []

    static let all = [
        Habit(
            category: "Food:Groceries", daysPerThousand: 330, cents: 1400...14500,
            payees: ["Green Basket", "Corner Market", "Épicerie Dubois"]),
        Habit(
            category: "Food:Coffee", daysPerThousand: 450, cents: 325...950,
            payees: ["Café Müller", "Blue Door Coffee", "Bean & Leaf"]),
        Habit(
            category: "Food:Restaurants", daysPerThousand: 150, cents: 1800...11000,
            payees: ["Taquería Sol", "Pho 88", "Baker's Table", "寿司 さくら"],
            notes: ["Client lunch", "Birthday dinner", "With friends"]),
        Habit(category: "Transport:Transit", daysPerThousand: 260, cents: 290...290, payees: ["City Metro"]),
        Habit(
            category: "Transport:Fuel", daysPerThousand: 75, cents: 3400...6600,
            payees: ["Fuel Stop 2", "Fuel Stop 10"]),
        Habit(
            category: "Transport:Taxi", daysPerThousand: 30, cents: 1400...5200, payees: ["Amber Cabs"],
            notes: ["Client visit", "To the airport"]),
        Habit(
            category: "Home:Repairs", daysPerThousand: 18, cents: 1200...26000, payees: ["Nuts & Bolts"],
            notes: ["Kitchen tap", "Paint"]),
        Habit(category: "Home:Furniture", daysPerThousand: 5, cents: 9000...140_000, payees: ["Oak & Pine"]),
        Habit(category: "Health:Pharmacy", daysPerThousand: 45, cents: 600...4500, payees: ["Green Cross"]),
        Habit(
            category: "Health:Doctor", daysPerThousand: 12, cents: 4000...22000, payees: ["Riverside Clinic"],
            notes: ["Check-up"]),
        Habit(
            category: "Shopping:Clothes", daysPerThousand: 50, cents: 2200...17000,
            payees: ["Thread & Co", "Bramble Shoes"]),
        Habit(category: "Shopping:Books", daysPerThousand: 40, cents: 900...3800, payees: ["Page One"]),
        Habit(category: "Shopping:Electronics", daysPerThousand: 12, cents: 1900...62000, payees: ["Volt"]),
        Habit(
            category: "Shopping:Gifts", daysPerThousand: 22, cents: 1500...9500, payees: ["100% Flowers", "Toy Attic"]),
        Habit(
            category: "Leisure:Outings", daysPerThousand: 55, cents: 1400...7800,
            payees: ["Beacon Cinema", "Museum of Maps"]),
        Habit(
            category: "Office:Supplies", daysPerThousand: 35, cents: 700...7500, payees: ["Paper Depot"],
            notes: ["Printer ink", "Postage"]),
        Habit(category: nil, daysPerThousand: 12, cents: 500...4000, payees: ["Market stall"]),
    ]
}
