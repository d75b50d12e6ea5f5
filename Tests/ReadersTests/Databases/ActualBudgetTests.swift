import StoredZip
import Support
import Testing

@testable import TestSupport

@Suite struct ActualBudgetTests {
    private let site: Sandbox

    init() throws { site = try Sandbox(sql: Repository.fixture("actual.sql")) }

    @Test func countsRowsAsActualMeansThem() throws {
        #expect(
            try site.everyRow() == [
                "2025-01-01 12.00 Shop Usual:Food expense",
                "2025-01-02 30.00 Shop Usual:Food expense",
                "2025-01-03 -5.00 Shop Usual:Food expense",
                "2025-01-04 900.00 nil Income:Pay income",
                "2025-01-05 50.00 Savings nil transfer", "2025-01-06 70.00 Loan Usual:Food expense",
            ])
    }

    @Test func anOpeningBalanceFromYNABIsNoIncomeButCountsInTheBalance() throws {
        let before = try site.everyRow()
        try site.execute(
            """
            INSERT INTO categories VALUES ('start', 'Starting Balances', 'in', 1, 0);
            INSERT INTO transactions VALUES ('y', 20241231, 2500, 'bank', NULL, 'start', 0, 0, NULL, 0, 0, NULL)
            """)
        #expect(try site.everyRow() == before)
        #expect(
            try site.accounts() == [
                "Bank,cash,USD,8,2024-12-31,2025-01-09,767.00,",
                "Loan,savings,USD,1,2025-01-08,2025-01-08,-1.00,", "Savings,cash,USD,0,,,0.00,",
            ])
    }

    @Test func yenAreStoredAsHundredths() throws {
        try site.execute("INSERT INTO preferences VALUES ('defaultCurrencyCode', 'JPY')")
        let result = try site.query()
        #expect(result.currency == "JPY" && result.total == "107")
    }

    @Test func opensAnExportedZip() throws {
        let database = try (site.folder / "expenses.sqlite").read()
        try site.write(storedZip(of: ["db.sqlite": database]), to: "export.zip")
        #expect(try site.query("--database", "export.zip").total == "107.00")
        try site.write(storedZip(of: ["other.txt": database]), to: "export.zip")
        #expect(
            try site.failure("query", "--database", "export.zip").contains("holds no db.sqlite"))
    }
}
