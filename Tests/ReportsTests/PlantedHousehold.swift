import Support

@testable import TestSupport

/// Four invented years of purchases, among which some subscriptions are known.
struct PlantedHousehold {
    struct Subscription {
        let payee: String
        let interval: String
        let hasStopped: Bool
    }

    /// The last of the days, which are counted from 1 July 2021.
    static let today = "2025-06-30"
    private static let lastDay = 1460
    private static let monthLengths = (6..<66).map {
        [31, $0 / 12 == 3 ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][$0 % 12]
    }

    private(set) var subscriptions: [Subscription] = []
    private var rows: [String] = []
    private var random: SeededRandom
    private var payeeCount = 0

    var sql: String {
        "CREATE TABLE expenses (date, amount, name); INSERT INTO expenses VALUES "
            + rows.joined(separator: ",")
    }

    init(seed: Int) {
        random = SeededRandom(seed: seed)
        for months in [0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 3, 3, 12, 12] {
            subscribe(everyMonths: months)
        }
        // Cafés and the like have a few fixed prices, and are visited from most days to a few times a year.
        for visits in [400, 150, 60, 25, 12, 8, 5, 3, 2, 2] {
            let prices = (1...random.number(in: 1...4)).map { _ in 25 * random.number(in: 10...60) }
            shop(at: newPayee(), visits: visits) { $0.pick(prices) }
        }
        let grocer = newPayee()
        for week in 0..<208 where !random.happens(perThousand: 80) {
            pay(
                grocer, random.number(in: 7000...13000),
                on: 7 * week + random.pick([1, 1, 1, 2, 0]))
        }
        for _ in 0..<60 {
            let usual = random.number(in: 10...150)
            shop(at: newPayee(), visits: random.pick([1, 2, 2, 3, 3, 4, 5, 6, 9, 14, 30])) {
                100 * $0.number(in: usual / 2...usual * 2) - $0.pick([0, 1, 1, 5, 37])
            }
        }
        pay(newPayee(), 100, on: Self.lastDay)
    }

    /// Every week if `everyMonths` is 0.
    private mutating func subscribe(everyMonths months: Int) {
        let payee = newPayee()
        let hasStopped = months < 12 && random.happens(perThousand: 200)
        let end = Self.lastDay - (hasStopped ? random.number(in: 150...400) : 0)
        var days = dueDays(everyMonths: months).filter { $0 <= end }
        days = days.suffix(
            random.number(in: min(days.count, [0: 8, 1: 4, 3: 4][months] ?? 2)...days.count))
        if months <= 1, days.count > 6, random.happens(perThousand: 300) {
            days.remove(at: random.number(in: 1...days.count - 2))
        }
        let drift = random.pick([0, 0, 1, months == 0 ? 1 : 3, months == 0 ? 0 : 5])
        let changes = (0..<random.pick([0, 0, 1, 1, 2])).map { _ in
            random.number(in: 1...days.count - 1)
        }
        let style = random.number(in: 0...6)
        var price = 100 * random.number(in: 4...90) - 1
        if random.happens(perThousand: 200) {
            shop(at: payee, visits: random.number(in: 5...120)) {
                100 * $0.number(in: 3...120) - $0.pick([0, 1, 5, 51])
            }
        }
        for (index, day) in days.enumerated() {
            if changes.contains(index) { price += price * random.number(in: 3...25) / 100 }
            let number = random.number(in: 100_000...99_999_999)
            let references = [
                " \(number)", "*" + String(number, radix: 36, uppercase: true),
                " REF \(number)/\(index)",
            ]
            pay(
                payee + (style < 3 ? references[style] : ""), price,
                on: day + random.number(in: 0...drift))
        }
        let interval = [0: "weekly", 1: "monthly", 3: "quarterly"][months] ?? "yearly"
        subscriptions.append(Subscription(payee: payee, interval: interval, hasStopped: hasStopped))
    }

    private mutating func dueDays(everyMonths months: Int) -> [Int] {
        guard months > 0 else {
            return Array(stride(from: random.number(in: 0...6), through: Self.lastDay, by: 7))
        }
        let day = random.happens(perThousand: 250) ? 31 : random.number(in: 1...30)
        return stride(from: random.number(in: 0...months - 1), to: 48, by: months).map { month in
            Self.monthLengths[..<month].reduce(0, +) + min(day, Self.monthLengths[month]) - 1
        }
    }

    private mutating func shop(at payee: String, visits: Int, price: (inout SeededRandom) -> Int) {
        for _ in 0..<visits { pay(payee, price(&random), on: random.number(in: 0...Self.lastDay)) }
    }

    private mutating func pay(_ name: String, _ cents: Int, on day: Int) {
        guard day <= Self.lastDay else { return }
        rows.append("(date('2021-07-01', '+\(day) days'), \(cents) / 100.0, '\(name)')")
    }

    /// Six letters, which say nothing of what the payee is.
    private mutating func newPayee() -> String {
        payeeCount += 1
        let syllables = ["ba", "de", "fi", "go", "ku", "la", "me", "ni", "po", "ru"]
        return [100, 10, 1].map { syllables[payeeCount / $0 % 10] }.joined().uppercased()
    }
}
