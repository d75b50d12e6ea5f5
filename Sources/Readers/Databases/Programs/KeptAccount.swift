import Ledger
import Support

/// An account as a program keeps it: with its whole life, and in exact units of what it holds.
struct KeptAccount: Sendable {
    /// What came in on one day, less what went out.
    struct Entry: Sendable {
        let day: Day
        let amount: Fraction
        let rowCount: Int
    }

    enum Holding: Sendable {
        case money
        /// Shares or the like, with the price of one on some days.
        case units(prices: [ExchangeRates.Quote])
    }

    let name: String?
    var type: AccountType
    /// Of its money, or of its prices. Nil for the database's.
    var currency: Currency?
    var holding = Holding.money
    /// What it held before any entry. Nil if its worth is not known.
    var opening: Fraction? = Fraction(0)
    var entries: [Entry] = []

    /// By the key of their account, from a query for that key, a day, the numerator and denominator
    /// of a sum, and the number of rows in it.
    static func entries(_ query: String, in connection: Connection) throws -> [String: [Entry]] {
        var entries: [String: [Entry]] = [:]
        for row in try connection.rows(query) {
            guard let key = row[0], let amount = Fraction(numerator: row[2], denominator: row[3])
            else { continue }
            let day = row[1].flatMap(Day.init(yearFirst:)) ?? .undated
            let rowCount = row[4].flatMap { Int($0) } ?? 0
            entries[key, default: []].append(Entry(day: day, amount: amount, rowCount: rowCount))
        }
        return entries.mapValues { $0.sorted { $0.day < $1.day } }
    }

    static func reading(_ accounts: [KeptAccount]) -> AccountReading {
        { currency in try accounts.map { try $0.account(byDefaultIn: currency) } }
    }

    /// Throws if a balance is past the limit for money.
    private func account(byDefaultIn defaultCurrency: Currency) throws -> Account {
        var account = Account(name: name, currency: currency ?? defaultCurrency)
        let days = entries.map(\.day).filter { $0 != .undated }
        account.type = type
        account.rowCount = entries.map(\.rowCount).reduce(0, +)
        account.days = Period(first: days.first, last: days.last).days

        var held = opening ?? Fraction(0)
        let openingWorth = try worth(of: held, at: Fraction(1), in: account.currency)
        var price: Fraction? = if case .money = holding { Fraction(1) } else { prices.first?.rate }
        var movements: [(day: Day, amount: Int)] = []
        var worthSoFar = openingWorth
        let entriesByDay = Dictionary(grouping: entries, by: \.day)
        let pricesByDay = Dictionary(prices.map { ($0.day, $0.rate) }) { _, later in later }
        for day in Set(entriesByDay.keys).union(pricesByDay.keys).sorted() {
            guard let sum = Fraction.sum(of: [held] + (entriesByDay[day] ?? []).map(\.amount))
            else { throw tooLarge }
            held = sum
            price = pricesByDay[day] ?? price
            let worth = try worth(of: held, at: price ?? Fraction(0), in: account.currency)
            if worth != worthSoFar { movements.append((day, worth - worthSoFar)) }
            worthSoFar = worth
        }
        account.movements = RunningSums(movements)
        let isValued = opening != nil && (price != nil || entries.isEmpty)
        if isValued { account.anchors = [Account.Anchor(origin: openingWorth)] }
        return account
    }

    /// Oldest first.
    private var prices: [ExchangeRates.Quote] {
        guard case .units(let prices) = holding else { return [] }
        return prices.filter { $0.rate > Fraction(0) }.sorted { $0.day < $1.day }
    }

    private func worth(of units: Fraction, at price: Fraction, in currency: Currency) throws -> Int
    {
        guard let worth = units.multiplied(by: price)?.rounded(toScale: currency.decimals),
            abs(worth) < Limits.balance
        else { throw tooLarge }
        return worth
    }

    private var tooLarge: Diagnostic {
        Diagnostic("the balance of \((name ?? "").quoted) is past the limit of 2^48 minor units")
    }
}

extension Fraction {
    /// Nil unless both are whole numbers, and the denominator is not zero.
    init?(numerator: String?, denominator: String?) {
        guard let numerator = numerator.flatMap({ Int128($0) }),
            let denominator = denominator.flatMap({ Int128($0) })
        else { return nil }
        self.init(numerator, over: denominator)
    }

    /// Nil unless the text is a number.
    init?(decimal text: String?) {
        guard let number = text.flatMap({ DecimalNumber($0) }) else { return nil }
        self.init(number)
    }
}
