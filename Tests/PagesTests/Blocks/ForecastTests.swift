import Ledger
import Testing

@testable import TestSupport

struct ForecastTests {
    /// Pay on the 25th, rent on the 20th, and 70.00 at another shop every week up to 15 March 2025.
    private func site(block keys: String = "days: 30", weeks: Int = 20) throws -> Sandbox {
        let start = TestRows.today - 7 * weeks
        var rows: [String] = []
        for offset in 0...(7 * weeks) {
            let day = start + offset
            let shop = String(repeating: "Q", count: offset / 7 + 2)
            if offset.isMultiple(of: 7) { rows.append("\(day.iso),\(shop),-70.00") }
            if day.parts.day == 20 { rows.append("\(day.iso),Landlord,-900.00") }
            if day.parts.day == 25 { rows.append("\(day.iso),Acme,2000.00") }
        }
        let site = try Sandbox(files: [
            "expense-site.yml": "balances: true\naccounts: {Bank: {balances: {2025-03-15: 1000}}}",
            "content/index.md": block("forecast", keys),
        ])
        try site.writeStatement(rows)
        try site.run("import", "statement.csv", "--account", "Bank", "--spending", "negative")
        return site
    }

    @Test func saysWhatIsLeftWhenItIsLowestAndWhatItAssumes() throws {
        let text = try site().built()
        for phrase in [
            "Left until payday $100.00 after the bills due before Mar 25, 2025",
            "Balance on Mar 15, 2025 $1,000.00", "Lowest, on Mar 24, 2025 $10.00",
            "$10.00 a day goes out for all else, as in the last 20 weeks",
            "Mar 20, 2025 Landlord -$900.00 Mar 25, 2025 Acme +$2,000.00",
        ] {
            #expect(text.contains(phrase), "\(text)")
        }
    }

    @Test func twoAccountsMayPayTheSameBillAndAChangeOfRateIsNoIncome() throws {
        let site = try site()
        try site.run(
            "import", "statement.csv", "--account", "Hers", "--spending", "negative", "--force")
        try site.write("2024-01-01,EUR,1\n2025-02-01,EUR,2", to: "rates.csv")
        try site.write(
            """
            balances: true
            rates: rates.csv
            accounts:
              Bank: {balances: {2025-03-15: 1000}}
              Hers: {balances: {2025-03-15: 1000}}
              Euros: {currency: EUR, balances: {2024-01-01: 500}}
            """, to: "expense-site.yml")
        let text = try site.built()
        #expect(text.contains("Left until payday $1,200.00"))
        #expect(text.contains("$20.00 a day goes out"))
    }

    @Test func itStartsWhereItsAccountEnds() throws {
        let site = try site()
        try site.importRows("2025-04-20,Stall,-5.00", into: "Card")
        site.today = "2025-04-21"
        let text = try site.built()
        #expect(text.contains("Bank ends on Mar 15, 2025"))
        #expect(text.contains("Balance on Mar 15, 2025") && text.contains("$10.00 a day goes out"))
    }

    @Test func tooShortAHistoryGivesNone() throws {
        #expect(try site(weeks: 3).built().contains("needs four weeks of known balances"))
    }

    @Test(arguments: [
        ("days: 731", "for 1 to 730 days"), ("accounts: [Bnak]", "did you mean 'Bank'"),
    ])
    func aFaultyKeyIsRefused(key: String, phrase: String) throws {
        #expect(try site(block: key).failure("build").contains(phrase))
    }
}
