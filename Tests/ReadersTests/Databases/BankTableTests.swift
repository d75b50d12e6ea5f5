import Testing

@testable import TestSupport

/// The real program on tables that are written as a bank writes its statements.
struct BankTableTests {
    private static func table(_ name: String, dates: String) -> String {
        """
        CREATE TABLE \(name) ("\(dates)", Betrag, "Soll/Haben");
        INSERT INTO \(name) VALUES
            ('03.03.2025', '2.000,00', 'H'), ('04.03.2025', '50,00', 'S'),
            ('14.03.2025', '2.500,00', 'S');
        """
    }

    @Test(arguments: ["Buchungstag", "Datum"])
    func germanHeadingsGiveTheDirections(dates: String) throws {
        let site = try Sandbox(sql: Self.table("umsaetze", dates: dates))
        let totals = try site.query("--kind", "all", "--by", "kind").totals
        #expect(totals == ["expense": "2550.00", "income": "2000.00"])
    }

    @Test func besideTheUsualNamesTheDirectionsStayAField() throws {
        let site = try Sandbox(sql: Self.table("umsaetze", dates: "Datum"))
        #expect(try site.query("sollHaben == 'H'", "--kind", "income").total == "2000.00")
    }

    @Test(arguments: [("debit_or_credit_card", "debit"), ("credit_or_debit", "credit")])
    func theCardThatPaidIsNoDirection(heading: String, first: String) throws {
        let site = try Sandbox(
            sql: """
                CREATE TABLE expenses (date, amount, \(heading));
                INSERT INTO expenses VALUES
                    ('2025-03-03', 20, '\(first)'), ('2025-03-04', 5, 'credit');
                """)
        #expect(try site.query().total == "25.00")
    }

    @Test func aQueryMayKeepTheBanksHeadings() throws {
        let site = try Sandbox(
            sql: Self.table("umsaetze", dates: "Buchungstag"),
            files: ["expense-site.yml": "source: {query: SELECT * FROM umsaetze}"])
        #expect(try site.query().total == "2550.00")
    }

    @Test func aTableWithTheUsualNamesWins() throws {
        let site = try Sandbox.small()
        try site.execute(Self.table("umsaetze", dates: "Buchungstag"))
        #expect(try site.query().total == "3733.05")
    }

    @Test func marksBesideAmountsGiveWhatAnImportGives() throws {
        let amounts = ["2000.00 CR", "50.00 DR", "2500.00 DR"]
        let values = amounts.map { "('2025-03-05', '\($0)')" }.joined(separator: ", ")
        let table = try Sandbox(
            sql: "CREATE TABLE expenses (date, amount); INSERT INTO expenses VALUES \(values)")
        let lines = ["Date,Amount"] + amounts.map { "2025-03-05,\($0)" }
        let imported = try Sandbox(files: ["bank.csv": lines.joined(separator: "\n")])
        try imported.run("import", "bank.csv", "--account", "Bank")

        #expect(try table.query().total == "2550.00")
        #expect(try table.everyRow() == imported.everyRow())
    }
}
