import StoredZip
import Testing

@testable import TestSupport

/// Conversion with the rates that a site's settings give.
struct SiteRatesTests {
    private func site(_ values: String, settings: String) throws -> Sandbox {
        try Sandbox(
            sql: "CREATE TABLE t (date, amount, currency); INSERT INTO t VALUES \(values)",
            files: ["expense-site.yml": settings])
    }

    @Test(arguments: [
        ("JPY", "13"), ("USD", "12.50"), ("KWD", "12.501"), ("CLF", "12.5005"), ("UYI", "13"),
    ])
    func theRowsCurrencyIsTheSitesByDefault(currency: String, total: String) throws {
        let site = try site("('2025-03-05', 12.5005, '\(currency)')", settings: "")
        #expect(try site.query().total == total)
    }

    /// One euro buys 1.25 dollars or 0.80 pounds.
    @Test(arguments: [
        "Date,USD,JPY,CYP,GBP,\n2025-03-14,9,9,N/A,9,\n2025-03-03,1.25,160,N/A,0.8,\n",
        "Rates\n\ntime_period,obs_value,currency,currency_denom\n2025-03-03,1.25,USD,EUR\n2025-03-03,0.8,GBP,EUR",
        "Date, USD, JPY, GBP, \n03 March 2025, 1.25, 160, 0.8, \n",
        """
        KEY,FREQ,CURRENCY,CURRENCY_DENOM,EXR_TYPE,EXR_SUFFIX,TIME_PERIOD,OBS_VALUE
        EXR.D.GBP.EUR.SP00.A,D,GBP,EUR,SP00,A,2025-03-03,0.8
        EXR.D.USD.EUR.SP00.A,D,USD,EUR,SP00,A,2025-03-03,1.25
        EXR.D.USD.EUR.SP00.A,D,USD,EUR,SP00,A,2025-03-04,
        """,
        """
        "DATE","TIME PERIOD","Pound/Euro (EXR.D.GBP.EUR.SP00.A)","Dollar/Euro (EXR.D.USD.EUR.SP00.A)"
        "2025-03-03","03 Mar 2025","0.8","1.25"
        """,
        """
        <?xml version="1.0"?><gesmes:Envelope xmlns:gesmes="g"><Cube><Cube time="2025-03-03">
        <Cube currency="USD" rate="1.25"/><Cube currency="GBP" rate="0.8"/></Cube></Cube></gesmes:Envelope>
        """,
    ])
    func theEuropeanCentralBankQuotesTheOtherWayRound(rates: String) throws {
        let site = try site("('2025-03-05', 100, 'USD')", settings: "rates: rates.csv")
        try site.write(rates, to: "rates.csv")
        #expect(try site.query("--currency", "EUR").total == "80.00")
        #expect(try site.query("--currency", "GBP").total == "64.00")
        try site.write(storedZip(of: ["eurofxref.csv": Array(rates.utf8)]), to: "rates.csv")
        #expect(try site.query("--currency", "EUR").total == "80.00")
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
