import Ledger
import Testing

struct CurrencyTests {
    @Test(arguments: [(" eur ", "-12.34"), ("JPY", "-1234"), ("KWD", "-1.234"), ("XYZ", "-12.34")])
    func minorUnitsFollowTheCurrency(code: String, text: String) {
        #expect(Currency(code)?.text(-1234) == text)
    }

    @Test(arguments: ["", "US", "EURO", "US1", "€"])
    func aCodeIsThreeLetters(code: String) {
        #expect(Currency(code) == nil)
    }

    @Test(arguments: [("2024-12-31", 2), ("2025-01-31", 2), ("2025-02-01", 3), ("2025-06-01", 3)])
    func aRateHoldsUntilTheNextUsableOne(date: String, rate: Int) throws {
        let rates = try ExchangeRates([
            .init(code: "EUR", day: day("2025-02-01"), rate: Fraction(3)),
            .init(code: "EUR", day: day("2025-01-01"), rate: Fraction(2)),
            .init(code: "EUR", day: day("2025-03-01"), rate: Fraction(0)),
        ])
        #expect(try rates.rate(from: "EUR", to: .usd, on: day(date)) == Fraction(rate))
    }

    @Test func ratesInAnotherBaseAreCrossed() throws {
        let quotes: [ExchangeRates.Quote] = [
            .init(code: "USD", rate: Fraction(4)), .init(code: "GBP", rate: Fraction(6)),
        ]
        let rates = ExchangeRates(quotes, base: "EUR")
        let today = try day("2025-03-15")
        #expect(rates.rate(from: "GBP", to: .usd, on: today)?.text == "1.5")
        #expect(rates.rate(from: "EUR", to: .usd, on: today)?.text == "0.25")
        #expect(rates.rate(from: "JPY", to: .usd, on: today) == nil)
    }
}
