import Testing

@testable import TestSupport

struct UncategorizedTests {
    private func overview(_ settings: String, category: String = "NULL") throws -> String {
        let site = try Sandbox(
            sql: """
                CREATE TABLE t (date, amount, name, category);
                INSERT INTO t VALUES ('2024-01-01', 25, 'Quince', \(category)),
                    ('2025-03-01', 75, 'ALDI 0099', NULL)
                """, files: ["expense-site.yml": settings])
        return try site.built()
    }

    @Test func theOverviewSaysHowMuchIsOpenAndWhatToRun() throws {
        #expect(
            try overview("infer: true").contains(
                "$25.00 in 1 row is uncategorized, 25.0% of the total for Jan 1, 2024"))
        #expect(try overview("").contains("To settle it, run expense-site review"))
    }

    @Test func itIsSilentWhenNothingIsOpenOrCategoriesAreHidden() throws {
        #expect(try !overview("infer: true", category: "'Own'").contains("review"))
        #expect(try !overview("publish: {hide: [category]}").contains("review"))
    }
}
