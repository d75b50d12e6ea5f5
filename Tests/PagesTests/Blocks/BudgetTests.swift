import Testing

@testable import TestSupport

struct BudgetTests {
    private static let rows = [
        "nil 7 Stall Food", "2025-01-10 100 Market Food:Groceries",
        "2025-02-05 200 Market Food:Groceries",
        "2025-02-10 40 Café Food:Coffee", "2025-02-20 -30 Market Food:Groceries",
        "2025-02-21 500 Hotel Travel",
        "2025-02-22 11 Depot Foodstuff", "2025-02-25 3000 Work Pay income",
        "2025-03-02 250 Market Food:Groceries",
    ]

    private func site(_ budgets: [String], page: String = "period: 2025-02") throws -> Sandbox {
        let entries = budgets.map { "{\($0)}" }.joined(separator: ", ")
        return try Sandbox(
            sql: Sandbox.table(Self.rows),
            files: [
                "expense-site.yml": "builtInPages: false\nbudgets: [\(entries)]",
                "content/index.md": "---\n\(page)\n---\n" + block("budget"),
                "templates/blocks/budget-standing.mustache": "{{spent}}/{{budgeted}}",
            ])
    }

    private static let food = "category: Food, amount: 310"
    private static let cases: [(budgets: [String], page: String, expected: String)] = [
        // 200 + 40 - 30, with Foodstuff and Travel outside.
        (
            [food], "period: 2025-02",
            "Food $210.00/$310.00 All budgets $210.00/$310.00 Unbudgeted $511.00 spent"
        ),
        (
            [food], "period: 2025-02\nkind: income",
            "Food $210.00/$310.00 All budgets $210.00/$310.00"
        ),
        // 310 × 10/31 + 310 × 7/28
        ([food], "period: 2025-01-22..2025-02-07", "Food $200.00/$177.50"),
        (
            [food, "category: Food, amount: 400, from: 2025-03"], "period: 2025-Q1",
            "Food $560.00/$1,020.00"
        ),
        // January is before the budget, so its 100 is unbudgeted.
        (
            [food + ", from: 2025-02"], "period: 2025-Q1",
            "All budgets $460.00/$620.00 Unbudgeted $611.00"
        ),
        ([food], "period: all", "All budgets $560.00/$930.00 Unbudgeted $518.00"),
        // A yearly budget is judged by its year.
        (
            ["title: Trips, predicate: name == 'Hotel', amount: 3650, per: year"],
            "period: 2025-02",
            "Trips in 2025 $500.00/$3,650.00 Unbudgeted $221.00"
        ),
        (["category: Travel, amount: 3650, per: year"], "period: 2025", "Travel $500.00/$3,650.00"),
        (
            ["category: 'Food:Coffee', amount: 50", food], "period: 2025-02",
            "$40.00/$50.00 All budgets $210.00/$310.00"
        ),
        (
            [food, "title: Tea, category: Food, predicate: name == 'Tea', amount: 20"],
            "period: 2025-02",
            "Tea $0.00/$20.00 All budgets $210.00/$310.00"
        ),
        (
            [
                "title: Hotels, predicate: name == 'Hotel', amount: 100",
                "category: Travel, amount: 600",
            ],
            "period: 2025-02",
            "Travel $500.00/$600.00 Hotels $500.00/$100.00 All budgets $500.00/$600.00"
        ),
        (
            [food, "title: Yearly, category: Food, amount: 3650, per: year"], "period: 2025-02",
            "Yearly in 2025 $560.00/$3,650.00 Monthly budgets $210.00/$310.00"
        ),
    ]

    @Test(arguments: cases) func setsSpendingAgainstBudgets(
        budgets: [String], page: String, expected: String
    ) throws {
        let text = try site(budgets, page: page).built()
        #expect(text.contains(expected), "\(text)")
    }

    @Test func theMarkIsHowFarThePeriodHasRun() throws {
        let site = try site([Self.food], page: "period: 2025-03")
        try site.write(
            "{{left}} left, {{budgetedSoFar}} at {{paceX}}",
            to: "templates/blocks/budget-standing.mustache")
        // 15 of 31 days
        #expect(try site.built().contains("$60.00 left, $150.00 at 48.387 "))
    }

    @Test func anUnknownCategoryGetsTheNearestName() throws {
        let messages = try site(["category: Travle, amount: 5"]).run("build").messages
        #expect(
            messages.contains("warning: no row has the category 'Travle'")
                && messages.contains("'Travel'?"))
    }

    @Test(arguments: [
        (food, "given twice"),
        ("title: Food, category: Travel, amount: 9, from: 2025-03", "covers other expenses"),
    ])
    func aSecondEntryChangesOnlyTheAmountFromADate(second: String, message: String) throws {
        #expect(try site([Self.food, second]).failure("build").contains(message))
    }
}
