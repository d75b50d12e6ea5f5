import Support

/// What one unit of each currency is worth in a base currency, day by day.
package struct ExchangeRates: Sendable {
    /// What one unit of the currency `code` is worth in the base currency, from `day` on.
    package struct Quote: Sendable {
        package let code: String
        package let day: Day
        package let rate: Fraction

        /// A quote without a day holds at all times.
        package init(code: String, day: Day = .undated, rate: Fraction) {
            self.code = code
            self.day = day
            self.rate = rate
        }
    }

    /// Which quote holds on a day between two.
    package enum Choice: Sendable {
        case latest
        /// Of two that are as near, the earlier.
        case nearest
    }

    private let choice: Choice
    /// Nil stands for the site's currency.
    private let base: String?
    /// Each list is oldest first, and none is empty.
    private let quotesByCode: [String: [Quote]]

    /// Quotes of zero or less are left out.
    package init(_ quotes: [Quote] = [], base: String? = nil, choosing choice: Choice = .latest) {
        self.choice = choice
        self.base = base
        let usable = quotes.filter { $0.rate > Fraction(0) }
        quotesByCode = Dictionary(grouping: usable, by: \.code).mapValues { quotes in
            quotes.sorted { $0.day < $1.day }
        }
    }

    /// Whether there is a quote for this currency.
    package func knows(_ code: String) -> Bool { quotesByCode[code] != nil }

    /// One unit of `code` in `target`, the site's currency. Before the first quote, that one holds.
    /// Nil if a currency on the way has no quote.
    package func rate(from code: String, to target: Currency, on day: Day) -> Fraction? {
        guard let sourceValue = valueInBase(of: code, on: day) else { return nil }
        guard base != nil else { return sourceValue }
        guard let targetValue = valueInBase(of: target.code, on: day) else { return nil }
        return sourceValue.divided(by: targetValue)
    }

    private func valueInBase(of code: String, on day: Day) -> Fraction? {
        if code == base { return Fraction(1) }
        guard let quotes = quotesByCode[code] else { return nil }
        let firstLater = quotes.partitionPoint { $0.day > day }
        let earlier = quotes[max(0, firstLater - 1)]
        guard choice == .nearest, firstLater < quotes.count, earlier.day != .undated,
            day != .undated
        else { return earlier.rate }
        let later = quotes[firstLater]
        let daysAhead: Int = later.day - day
        return daysAhead < day - earlier.day ? later.rate : earlier.rate
    }
}
