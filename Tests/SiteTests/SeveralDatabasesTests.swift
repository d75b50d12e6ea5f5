import Testing

@testable import TestSupport

struct SeveralDatabasesTests {
    private let site: Sandbox

    init() throws {
        site = try Sandbox(files: [
            "expense-site.yml": """
            currency: USD
            infer: true
            rates: {EUR: 2}
            database: [mine.sqlite, {path: partner.db, name: Sam, source: {dates: dmy}}]
            """
        ])
        try site.execute(
            """
            CREATE TABLE t (id, date, amount, name, account, kind, currency, project);
            INSERT INTO t VALUES (1, '02/03/2025', 5, 'Baker', 'Checking', 'expense', 'EUR', 'Roof'),
                (2, '04/03/2025', 300, 'Transfer from joint account', 'Checking', 'income', NULL, NULL)
            """, in: "partner.db")
        try site.importRows("2025-03-01,Bus,-2.00", "2025-03-03,Transfer to own account,-300.00")
    }

    private func rows() throws -> [String] {
        try site.query("--kind", "all", "--sort", "dateOldest").all.map {
            "\($0.id) \($0.amount) \($0.kind)"
        }
    }

    @Test func rowsJoinInOrderAndTransfersPairAcross() throws {
        #expect(
            try rows() == [
                "mine:1 2.00 expense", "Sam:1 10.00 expense", "mine:2 300.00 transfer",
                "Sam:2 -300.00 transfer",
            ])
        #expect(try site.query("--by", "database").totals == ["mine": "2.00", "Sam": "10.00"])
        #expect(try site.query("project == 'Roof'").all.map(\.originalAmount) == ["5.00"])
        #expect(
            try site.accounts().map { $0.prefix { $0 != "," } } == [
                "Sam:Checking", "mine:Checking",
            ])
        #expect(try site.run("build").messages.contains("Read 2 rows from partner.db"))
    }

    @Test func commandsWriteTheOwnStoreAlone() throws {
        try site.run("split", "mine:1", "Fares=1.50", "Fees=rest")
        try site.run("edit", "2", "--kind", "expense")
        #expect(try rows().prefix(2) == ["mine:1.1 1.50 expense", "mine:1.2 0.50 expense"])
        #expect(try rows().contains("mine:2 300.00 expense"))
        #expect(try site.run("explain", "mine:2").output.contains("As the bank wrote it"))
        #expect(try site.run("explain", "Sam:2").output.hasPrefix("As partner.db has it"))
        #expect(try site.attempt("delete", "Sam:1").messages.contains("not a row of the own store"))
        #expect(try rows().count == 5)
    }

    @Test func namesakesKeepTheirBalancesThroughRulesAndHiding() throws {
        let more = """

            balances: true
            accounts: {"mine:Checking": {balances: {2025-03-09: 11}}, "Sam:Checking": {balances: {2025-03-09: 22}}}
            rules: [{if: database == 'Sam', set: {account: Theirs}}]
            publish: {hide: [database]}
            """
        try site.write(site.read("expense-site.yml") + more, to: "expense-site.yml")
        let text = try site.built("accounts.html")
        #expect(text.contains("Checking $11.00 Theirs $22.00") && !text.contains("Sam"))
    }

    @Test func rowsThatBothHoldArePointedOut() throws {
        #expect(try !site.run("check").messages.contains("both seem to hold"))
        try site.importRows("2025-03-04,Baker,-10.00")
        #expect(try site.run("check").messages.contains("both seem to hold 1 row (10.00 USD)"))
    }

    @Test(arguments: [
        ("[a.db, ./a.db]", "listed twice"), ("[a.db, x/a.sqlite]", "two databases are called 'a'"),
        ("[{name: Sam}]", "'path'"),
    ])
    func aFaultyListIsRefused(list: String, phrase: String) throws {
        try site.write("database: \(list)", to: "expense-site.yml")
        #expect(try site.failure("check").contains(phrase))
    }
}
