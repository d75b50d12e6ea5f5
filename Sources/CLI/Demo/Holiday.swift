import Ledger
import Support

/// A week abroad each July, booked in April.
enum Holiday {
    private static let april = 4
    private static let july = 7

    static func payment(on day: Day) -> Payment? {
        let date = day.parts
        var random = SeededRandom(seed: Int(day.number) + date.year)
        // It starts four days later each year, for five years.
        let delay = date.year % 5 * 4
        var payment: Payment
        switch (date.month, date.day - delay) {
        case (april, 3):
            let cents = random.number(in: 98000...135_000)
            payment = Payment(name: "Northwind Air", category: "Travel:Flights", cents: cents)
        case (july, 3...8):
            let cents = random.number(in: 3500...9500)
            let restaurant = random.pick(["Chez Odile", "Crêperie du Port"])
            payment = Payment(name: restaurant, category: "Food:Restaurants", cents: cents)
        case (july, 9):
            let cents = random.number(in: 52000...88000)
            payment = Payment(name: "Hôtel du Lac", category: "Travel:Hotels", cents: cents)
        default:
            return nil
        }
        payment.tags = ["trip"]
        payment.isAbroad = date.month == july
        return payment
    }
}
