import Testing

@testable import TestSupport

@Suite struct KindTests {
    @Test func tellsRefundsFromIncomeWhereMoneyGoesBothWays() throws {
        let site = try Sandbox(
            sql: """
                CREATE TABLE t (id, date, amount, name, category, account);
                INSERT INTO t VALUES
                    (1, '2024-01-01', -50, 'Shop', 'Clothes', 'A'), (2, '2024-12-01', 20, 'Other', 'Clothes', 'A'),
                    (3, '2024-01-02', 900, 'Boss', 'Pay', 'A'), (4, '2024-01-01', -30, 'Inn', NULL, 'A'),
                    (5, '2024-04-30', 30, 'Inn', NULL, 'A'), (6, '2024-05-01', 30, 'Inn', NULL, 'A'),
                    (7, '2024-01-05', 30, 'Inn', NULL, 'B'), (8, '2024-01-05', 31, 'Inn', NULL, 'A')
                """,
            files: ["expense-site.yml": "source: {spending: negative}\nbuiltInPages: false"])
        #expect(
            try site.query("--sort", "id").all.map(\.amount) == [
                "50.00", "-20.00", "30.00", "-30.00",
            ])
        #expect(try site.query("--kind", "income", "--sort", "id").ids == [3, 6, 7, 8])
        #expect(try site.run("check").messages.contains("2 refunds and 4 rows of income"))
    }

    @Test func aSalaryNeverCancelsSpending() throws {
        let site = try Sandbox(
            sql:
                "CREATE TABLE t (date, amount, type); INSERT INTO t VALUES ('2025-03-01', 40, 'Expense'), ('2025-03-02', 900, 'Income'), ('2025-03-03', 5, 'refund')"
        )
        #expect(
            try site.query("--kind", "all", "--by", "kind").totals == [
                "expense": "35.00", "income": "900.00",
            ])
    }
}
