import Testing

@testable import TestSupport

/// Rollover, bills, and the budgets of a narrowed page. Today is 15 March 2025.
struct BudgetPlanTests {
    private static let food = [
        "2025-01-10 60 Market Food", "2025-02-10 170 Market Food", "2025-03-10 10 Market Food",
    ]
    private static let rent = ["01", "02", "03"].map { "2025-\($0)-01 900 Landlord Home" }

    private func page(_ budgets: String, _ keys: String = "period: 2025-03", rows: [String] = food)
        throws -> String
    {
        try Sandbox(
            sql: Sandbox.table(rows),
            files: [
                "expense-site.yml": "builtInPages: false\nbudgets: [\(budgets)]",
                "content/index.md": "---\n\(keys)\n---\n" + block("budget"),
            ]
        ).built()
    }

    private static let rolling = "{category: Food, amount: 100, rollover: true"

    @Test(arguments: [
        ("}", "2025-02", "$170.00 of $140.00 · +$40.00 carried over"),
        ("}", "2025-03", "$10.00 of $70.00 · -$30.00 carried over"),
        (", from: 2025-02}", "2025-03", "$10.00 of $30.00 · -$70.00 carried over"),
        ("}, {category: Food, amount: 200, from: 2025-02}", "2025-03", "$10.00 of $270.00"),
        (
            "}, {category: Food, amount: 200, from: 2025-03, rollover: false}", "2025-03",
            "$10.00 of $200.00"
        ),
        // What is left of the quarter is what is left in its last month.
        ("}", "2025-Q1", "Food $60.00 left"), ("}", "2025-03", "Food $60.00 left"),
        ("}", "2024-10..2025-03", "Food $60.00 left"),
    ])
    func rolloverCarriesWhatIsLeftOrOverspent(rest: String, period: String, expected: String) throws
    {
        let text = try page(Self.rolling + rest, "period: \(period)")
        #expect(text.contains(expected), "\(text)")
    }

    @Test func aBillOnItsUsualDayIsNoWarning() throws {
        let budget = "{category: Home, amount: 1100}"
        #expect(try !page(budget, rows: Self.rent).contains("too fast"))
        #expect(
            try page(budget, rows: Self.rent + ["2025-03-09 180 Depot Home"]).contains("too fast"))
        #expect(try page(budget, rows: ["2025-03-01 900 Depot Home"]).contains("too fast"))
    }

    @Test func aNarrowedPageListsItsOwnBudgets() throws {
        let text = try page(
            "{category: Food, amount: 100}, {category: Home, amount: 900}",
            "period: 2025-03\npredicate: category UNDER 'Food'", rows: Self.food + Self.rent)
        #expect(text.contains("All budgets $90.00 left"))
        #expect(!text.contains("Home"))
    }
}
