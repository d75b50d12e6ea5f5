import Testing

@testable import TestSupport

/// Conversion with the rates that a site's settings give.
struct SiteRatesTests {
    private func site(_ values: String, settings: String) throws -> Sandbox {
        try Sandbox(
            sql: "CREATE TABLE t (date, amount, currency); INSERT INTO t VALUES \(values)",
            files: ["expense-site.yml": settings])
    }

    @Test(arguments: [("JPY", "13"), ("USD", "12.50"), ("KWD", "12.501")])
    func theRowsCurrencyIsTheSitesByDefault(currency: String, total: String) throws {
        let site = try site("('2025-03-05', 12.5005, '\(currency)')", settings: "")
        #expect(try site.query().total == total)
    }

    @Test(arguments: [
        "date,currency,rate\n2025-03-01,EUR,1.10\n2025-03-14,EUR,1.25\n",
        "\u{FEFF}Rates\r\n\r\n14.03.2025;EUR;1,25\r\n01.03.2025;EUR;1,10\r\n",
        "date,currency,rate\n45717,EUR,1.100E+00\n45730,EUR,1.250E+00\n",
    ])
    func takesTheRateOfTheRowsDay(rates: String) throws {
        let site = try site(
            "('2025-01-01', 10, 'EUR'), ('2025-03-13', 480, 'EUR'), ('2025-03-14', 100, 'EUR')",
            settings: "currency: USD\nrates: rates.csv")
        try site.write(rates, to: "rates.csv")
        let rows = try site.query().all.map { "\($0.amount) \($0.originalAmount) \($0.currency)" }
        #expect(rows == ["125.00 100.00 EUR", "528.00 480.00 EUR", "11.00 10.00 EUR"])
    }

    @Test func aFileOfRatesWithoutCurrenciesIsShownWhere() throws {
        let site = try site("('2025-03-05', 1, 'EUR')", settings: "currency: USD\nrates: rates.csv")
        try site.write("date,rate\n2025-03-01,1.10\n", to: "rates.csv")
        let failure = try site.failure("query")
        #expect(failure.contains("rates.csv:2:1: error: no line has a date, a currency's code"))
    }

    @Test func aDatabasesOwnThreeLettersFindTheirRate() throws {
        let site = try site(
            "('2025-03-05', 100, 'RMB')", settings: "currency: USD\nrates: {RMB: 0.14}")
        #expect(try site.query().total == "14.00")
    }

    @Test func aPageShowsTheOriginalBesideTheConvertedAmount() throws {
        let site = try site(
            "('2025-03-05', 480, 'EUR')", settings: "currency: USD\nrates: {EUR: 1.10}")
        let page = try site.built("expenses.html").replacing("\u{A0}", with: " ")
        #expect(page.contains("$528.00 480.00 EUR"))
    }

    @Test func aMissingRateIsAnErrorUnlessTheRowWasBilledInTheSitesCurrency() throws {
        let site = try site("('2025-03-05', 480, 'EUR')", settings: "currency: USD")
        #expect(try site.failure("query").contains("rates: {EUR: RATE}"))
        try site.execute(
            "ALTER TABLE t ADD original_amount; UPDATE t SET original_amount = 480, amount = 530")
        #expect(try site.query().total == "530.00")
    }
}
