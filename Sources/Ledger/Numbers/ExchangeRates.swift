import Support

/// What one unit of each currency is worth in a base currency, day by day.
package struct ExchangeRates: Sendable {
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

    /// Nil stands for the site's currency.
    private let base: String?
    private let quotes: [String: [Quote]]

    package init(_ quotes: [Quote] = [], base: String? = nil) {
        self.base = base
        self.quotes = Dictionary(grouping: quotes.filter { $0.rate > Fraction(0) }, by: \.code)
            .mapValues { $0.sorted { $0.day < $1.day } }
    }

    package func knows(_ code: String) -> Bool { quotes[code] != nil }

    /// One unit of `code` in `target`: the latest rate on or before `day`, else the earliest.
    package func rate(from code: String, to target: Currency, on day: Day) -> Fraction? {
        guard base != nil else { return value(of: code, on: day) }
        return value(of: target.code, on: day).flatMap { value(of: code, on: day)?.divided(by: $0) }
    }

    private func value(of code: String, on day: Day) -> Fraction? {
        if code == base { return Fraction(1) }
        guard let quotes = quotes[code] else { return nil }
        return quotes[max(0, quotes.partitionPoint { $0.day > day } - 1)].rate
    }
}
