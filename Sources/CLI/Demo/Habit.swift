import Ledger
import Support

/// Something bought now and then.
struct Habit {
    private static let peakFactor = 7
    private static let returnsPerThousand = 250
    private static let notesPerThousand = 400

    let category: String?
    let daysPerThousand: Int
    let cents: ClosedRange<Int>
    let payees: [String]
    var notes: [String] = []
    /// The month in which it is bought far more often.
    var peakMonth: Int?
    /// Below this price, some payments are refunds.
    var returnedBelowCents: Int?

    static func payments(on day: Day) -> [Payment] {
        var random = SeededRandom(seed: Int(day.number))
        let month = day.parts.month
        return all.compactMap { $0.payment(inMonth: month, using: &random) }
    }

    private func payment(inMonth month: Int, using random: inout SeededRandom) -> Payment? {
        let chance = month == peakMonth ? daysPerThousand * Self.peakFactor : daysPerThousand
        guard random.happens(perThousand: chance) else { return nil }

        // The lower of two draws makes small purchases commoner than large ones.
        let price = min(random.number(in: cents), random.number(in: cents))
        var payment = Payment(name: random.pick(payees), category: category, cents: price)
        let mayBeReturned = returnedBelowCents.map { price < $0 } ?? false
        if mayBeReturned, random.happens(perThousand: Self.returnsPerThousand) {
            payment.cents = -price
            payment.notes = "Returned"
        } else if !notes.isEmpty, random.happens(perThousand: Self.notesPerThousand) {
            payment.notes = random.pick(notes)
        }
        return payment
    }

    private static let all = [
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
        Habit(
            category: "Transport:Transit", daysPerThousand: 260, cents: 290...290,
            payees: ["City Metro"]),
        Habit(
            category: "Transport:Fuel", daysPerThousand: 75, cents: 3400...6600,
            payees: ["Fuel Stop 2", "Fuel Stop 10"]),
        Habit(
            category: "Transport:Taxi", daysPerThousand: 30, cents: 1400...5200,
            payees: ["Amber Cabs"], notes: ["Client visit", "To the airport"]),
        Habit(
            category: "Home:Repairs", daysPerThousand: 18, cents: 1200...26000,
            payees: ["Nuts & Bolts"], notes: ["Kitchen tap", "Paint"]),
        Habit(
            category: "Home:Furniture", daysPerThousand: 5, cents: 9000...140_000,
            payees: ["Oak & Pine"]),
        Habit(
            category: "Health:Pharmacy", daysPerThousand: 45, cents: 600...4500,
            payees: ["Green Cross"]),
        Habit(
            category: "Health:Doctor", daysPerThousand: 12, cents: 4000...22000,
            payees: ["Riverside Clinic"], notes: ["Check-up"]),
        Habit(
            category: "Shopping:Clothes", daysPerThousand: 50, cents: 2200...17000,
            payees: ["Thread & Co", "Bramble Shoes"], returnedBelowCents: 7000),
        Habit(
            category: "Shopping:Books", daysPerThousand: 40, cents: 900...3800,
            payees: ["Page One"]),
        Habit(
            category: "Shopping:Electronics", daysPerThousand: 12, cents: 1900...62000,
            payees: ["Volt"]),
        Habit(
            category: "Shopping:Gifts", daysPerThousand: 22, cents: 1500...9500,
            payees: ["100% Flowers", "Toy Attic"], peakMonth: 12),
        Habit(
            category: "Leisure:Outings", daysPerThousand: 55, cents: 1400...7800,
            payees: ["Beacon Cinema", "Museum of Maps"]),
        Habit(
            category: "Office:Supplies", daysPerThousand: 35, cents: 700...7500,
            payees: ["Paper Depot"], notes: ["Printer ink", "Postage"]),
        Habit(category: nil, daysPerThousand: 12, cents: 500...4000, payees: ["Market stall"]),
    ]
}
