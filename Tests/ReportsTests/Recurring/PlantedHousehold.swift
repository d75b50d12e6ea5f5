import Ledger
import Support

@testable import TestSupport

/// Four invented years of purchases, among which some subscriptions are known.
struct PlantedHousehold {
    struct Subscription {
        let payee: String
        let interval: TimeUnit
        let hasStopped: Bool
    }

    /// Days are counted from this one.
    private static let firstDay = TestRows.day("2021-07-01")
    private static let lastDay = 1460
    static let today = firstDay + lastDay

    private(set) var subscriptions: [Subscription] = []
    private(set) var entries: [TestRows.Entry] = []
    private var random: SeededRandom
    private var payeeCount = 0

    init(seed: Int) {
        random = SeededRandom(seed: seed)
        let counts: KeyValuePairs<TimeUnit, Int> = [.week: 2, .month: 8, .quarter: 2, .year: 2]
        for (interval, count) in counts {
            for _ in 0..<count { subscribe(every: interval) }
        }
        visitCafes()
        shopWeekly()
        visitOtherShops()
        pay(newPayee(), 100, on: Self.lastDay)
    }

    // MARK: Subscriptions

    private mutating func subscribe(every interval: TimeUnit) {
        let payee = newPayee()
        let hasStopped = interval != .year && random.happens(perThousand: 200)
        let days = paidDays(every: interval, hasStopped: hasStopped)
        let drift = random.pick(interval == .week ? [0, 0, 1, 1, 0] : [0, 0, 1, 3, 5])
        let riseCount = random.pick([0, 0, 1, 1, 2])
        let rises = (0..<riseCount).map { _ in random.number(in: 1...days.count - 1) }
        let referenceStyle = random.number(in: 0...6)
        var price = 100 * random.number(in: 4...90) - 1
        if random.happens(perThousand: 200) {
            shop(at: payee, visits: random.number(in: 5...120)) { random in
                100 * random.number(in: 3...120) - random.pick([0, 1, 5, 51])
            }
        }
        for (index, day) in days.enumerated() {
            if rises.contains(index) { price += price * random.number(in: 3...25) / 100 }
            let name = payee + reference(style: referenceStyle, index: index)
            pay(name, price, on: day + random.number(in: 0...drift))
        }
        subscriptions.append(Subscription(payee: payee, interval: interval, hasStopped: hasStopped))
    }

    /// A stretch of the due days, perhaps with one skipped.
    private mutating func paidDays(every interval: TimeUnit, hasStopped: Bool) -> [Int] {
        let end = Self.lastDay - (hasStopped ? random.number(in: 150...400) : 0)
        let due = dueDays(every: interval).filter { $0 <= end }
        let fewest =
            switch interval {
            case .week: 8
            case .year: 2
            default: 4
            }
        var days = Array(due.suffix(random.number(in: min(due.count, fewest)...due.count)))
        let maySkip = interval == .week || interval == .month
        if maySkip, days.count > 6, random.happens(perThousand: 300) {
            days.remove(at: random.number(in: 1...days.count - 2))
        }
        return days
    }

    private mutating func dueDays(every interval: TimeUnit) -> [Int] {
        let monthsApart: [TimeUnit: Int] = [.month: 1, .quarter: 3, .year: 12]
        guard let months = monthsApart[interval] else {
            return Array(stride(from: random.number(in: 0...6), through: Self.lastDay, by: 7))
        }
        let dayOfMonth = random.happens(perThousand: 250) ? 31 : random.number(in: 1...30)
        let firstMonth = random.number(in: 0...months - 1)
        return stride(from: firstMonth, to: 48, by: months).map { month in
            Day(year: 2021, month: 7 + month, clampedDay: dayOfMonth) - Self.firstDay
        }
    }

    /// Three styles of seven add a reference to the name.
    private mutating func reference(style: Int, index: Int) -> String {
        let number = random.number(in: 100_000...99_999_999)
        return switch style {
        case 0: " \(number)"
        case 1: "*" + String(number, radix: 36, uppercase: true)
        case 2: " REF \(number)/\(index)"
        default: ""
        }
    }

    // MARK: Other purchases

    /// Cafés have a few fixed prices, and are visited from most days to a few times a year.
    private mutating func visitCafes() {
        for visits in [400, 150, 60, 25, 12, 8, 5, 3, 2, 2] {
            let prices = (1...random.number(in: 1...4)).map { _ in 25 * random.number(in: 10...60) }
            shop(at: newPayee(), visits: visits) { random in random.pick(prices) }
        }
    }

    private mutating func shopWeekly() {
        let grocer = newPayee()
        for week in 0..<208 where !random.happens(perThousand: 80) {
            let cents = random.number(in: 7000...13000)
            pay(grocer, cents, on: 7 * week + random.pick([1, 1, 1, 2, 0]))
        }
    }

    private mutating func visitOtherShops() {
        for _ in 0..<60 {
            let usual = random.number(in: 10...150)
            let visits = random.pick([1, 2, 2, 3, 3, 4, 5, 6, 9, 14, 30])
            shop(at: newPayee(), visits: visits) { random in
                100 * random.number(in: usual / 2...usual * 2) - random.pick([0, 1, 1, 5, 37])
            }
        }
    }

    private mutating func shop(at payee: String, visits: Int, price: (inout SeededRandom) -> Int) {
        for _ in 0..<visits { pay(payee, price(&random), on: random.number(in: 0...Self.lastDay)) }
    }

    private mutating func pay(_ name: String, _ cents: Int, on day: Int) {
        guard day <= Self.lastDay else { return }
        entries.append(TestRows.Entry(day: Self.firstDay + day, cents: cents, name: name))
    }

    /// Six letters, which say nothing of what the payee is.
    private mutating func newPayee() -> String {
        payeeCount += 1
        let syllables = ["BA", "DE", "FI", "GO", "KU", "LA", "ME", "NI", "PO", "RU"]
        let digits = [payeeCount / 100 % 10, payeeCount / 10 % 10, payeeCount % 10]
        return digits.map { syllables[$0] }.joined()
    }
}
