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
