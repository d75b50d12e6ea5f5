import Testing

@testable import TestSupport

struct BalancesTests {
    private let site: Sandbox

    /// Checking is known from 10 January and holds 1,577.77 in the end. Wallet has no balance.
    init() throws {
        site = try Sandbox()
        try site.download(
            "a.csv", ["01-10,Acme,2000.00", "02-14,Rent,-900.00", "03-02,Tea,-22.23"],
            opening: 50000)
        try site.download("b.csv", ["03-01,Stall,-5.00"], into: "Wallet")
    }

    private func set(_ settings: String) throws { try site.write(settings, to: "expense-site.yml") }

    private func isAnywhere(_ text: String) throws -> Bool {
        try site.contents().values.contains { String(decoding: $0, as: UTF8.self).contains(text) }
    }

    @Test func netWorthCountsWhatIsKnownAndNamesTheRest() throws {
        try set(
            """
            balances: true
            rates: {EUR: 1.5}
            accounts:
              Flat: {type: property, currency: EUR, balances: {2025-02-01: 1000, 2025-03-01: 2000}}
              Loan: {type: loan, balances: {2025-01-01: -400}}
            """)
        #expect(try site.run("build").messages.contains("shows balances"))
        let text = try site.text(of: "accounts.html")
        for phrase in [
            "Net worth $4,177.77 on Mar 2, 2025 Owned $4,577.77 Owed $400.00",
            "is not known: Wallet.",
            "Wallet Unknown", "Flat Property 2,000.00", "EUR $3,000.00",
            "February 2025 $3,100.00 $400.00 $2,700.00",
            "January 2025 without Flat, Wallet $2,500.00 $400.00 $2,100.00",
        ] {
            #expect(text.contains(phrase), "\(text)")
        }
        #expect(try site.text(of: "accounts/loan.html").contains("Balance -$400.00"))
        #expect(try site.text(of: "accounts/wallet.html").contains("Balance Unknown"))
        #expect(try site.brokenLinks().isEmpty)
    }

    @Test func aTypedBalanceCarriesOnWithTheRowsAfterIt() throws {
        try set("accounts: {Wallet: {type: savings, balances: {2025-01-01: 80}}}")
        #expect(try site.accounts()[1] == "Wallet,savings,USD,1,2025-03-01,2025-03-01,75.00,")
    }

    @Test(arguments: [
        ("2025-01-05", "Unknown"), ("2025-01-10", "$2,500.00"), ("2025-03-01", "$1,600.00"),
        ("2025-03-06", "Unknown"), ("2025-03-12", "$990.00"),
    ])
    func aBalanceIsUnknownBeforeTheRowsAndInAGap(day: String, balance: String) throws {
        try site.download("c.csv", ["03-10,Bus,-4.00", "03-12,Bus,-6.00"], opening: 100_000)
        try set("balances: true")
        try site.write(
            block("balances", "period: ..\(day)", "accounts: Checking"), to: "content/own.md")
        #expect(try site.built("own.html").contains("Balance \(balance) on"))
    }

    @Test(arguments: [
        "", "balances: false", "balances: true\npublish: {hide: [Account]}",
        "balances: true\npublish: {predicate: name != 'Tea'}",
    ])
    func noBalanceIsPublishedUnasked(settings: String) throws {
        try site.write(block("balances") + block("forecast"), to: "content/own.md")
        let typed = "accounts: {zqflat: {balances: {2025-01-01: 765432}}}\n"
        try set(typed + "balances: true")
        try site.run("build")
        let marks = ["1,577.77", "765,432", "zqflat"]
        #expect(try marks.allSatisfy(isAnywhere))

        try set(typed + settings)
        #expect(try !site.run("build").messages.contains("shows balances"))
        #expect(try !(marks + ["157777", "76543200"]).contains(where: isAnywhere))
        #expect(!site.exists("public/accounts.html"))
        #expect(try site.text(of: "own.html").contains("This site shows no balances."))
    }

    @Test func anAccountThatARuleRenamesKeepsItsOldNameToItself() throws {
        try set("balances: true\nrules: [{if: account == 'Checking', set: {account: Main}}]")
        #expect(try site.built("accounts/main.html").contains("Balance $1,577.77"))
        #expect(try !isAnywhere("Checking"))
    }

    @Test func aHiddenCurrencyStaysHidden() throws {
        try set(
            """
            balances: true
            rates: {EUR: 2}
            accounts: {Flat: {currency: EUR, balances: {2025-01-01: 321}}}
            publish: {hide: [currency]}
            """)
        let text = try site.built("accounts.html")
        #expect(text.contains("Flat $642.00") && !text.contains("321"))
    }

    @Test func aBalanceInAnotherCurrencyThanItsRowsIsRefused() throws {
        try set("accounts: {Wallet: {currency: EUR, balances: {2025-01-01: 5}}}")
        #expect(try site.failure("accounts").contains("are counted in USD"))
    }

    @Test func theIncomePageNamesPayersOnlyForNewSettings() throws {
        #expect(try site.built("income.html").contains("$2,000.00"))
        #expect(try !isAnywhere("Acme"))
        try set("infer: true")
        #expect(try site.built("income.html").contains("Acme"))
    }

    @Test(arguments: [
        ("accounts: {Cheking: {type: card}}", "did you mean 'Checking'"),
        ("accounts: {Loan: {type: loan, balances: {2025-01-01: 5}}}", "with a minus sign"),
        (
            "accounts: {Flat: {currency: EUR, balances: {2025-01-01: 5}}}",
            "net worth leaves out 'Flat'"
        ),
        (
            "accounts: {X 12: {balances: {2025-01-01: 5}}}\nrules: [{if: account == 'X 12', set: {account: X}}]",
            "so the site leaves it out"
        ),
    ])
    func aLikelySlipIsAWarning(settings: String, phrase: String) throws {
        try set("balances: true\n" + settings)
        #expect(try site.run("build").messages.contains(phrase))
    }
}
