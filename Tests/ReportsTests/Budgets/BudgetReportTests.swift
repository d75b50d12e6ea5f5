import Ledger
import Reports
import Testing

@testable import TestSupport

struct BudgetReportTests {
    private let expenses = Expenses(lines: [
        "2025-02-10 5000 Food:Shop", "2025-03-02 2000 Food:Coffee", "2025-03-05 15000 Food:Shop",
        "2025-03-08 700 Home", "2025-03-09 -500 Food:Shop",
    ])
    private let march = Expenses.days("2025-03-01", "2025-03-31")

    private func monthly(_ amount: Int, from start: String? = nil) -> Budget.Step {
        Budget.Step(start: start.map(TestRows.day), amount: amount, unit: .month)
    }

    private func budget(for category: String, _ steps: Budget.Step...) throws -> Budget {
        let rows = try expenses.rows.select("category UNDER '\(category)'")
        return Budget(title: nil, category: category, isNarrowed: false, rows: rows, steps: steps)
    }

    private func budget(titled title: String, rows: [Row]) -> Budget {
        Budget(title: title, category: nil, isNarrowed: true, rows: rows, steps: [monthly(1000)])
    }

    private func context(with budgets: [Budget]) -> ReportContext {
        var context = expenses.context
        context.budgets = budgets
        return context
    }

    private func report(on budgets: Budget..., over days: ClosedRange<Day>) -> BudgetReport {
        BudgetReport(
            expenses.rows(in: days), days: days, nearby: expenses.all, in: context(with: budgets))
    }

    private func outline(_ lines: [BudgetReport.Line]) -> [String] {
        lines.map { "\($0.level) \($0.budget.title ?? $0.budget.category ?? "")" }
    }

    @Test func setsSpendingAgainstTheBudgetAndItsPartUpToToday() throws {
        let report = report(on: try budget(for: "Food", monthly(31000)), over: march)
        let standing = try #require(report.lines.first).standing
        #expect(standing.spent == 16500)
        #expect(standing.budgeted == 31000)
        #expect(standing.budgetedSoFar == 15000)
        #expect(standing.left == 14500)
        #expect(report.unbudgeted.total == 700)
    }

    @Test func partsOfMonthsAndYearsCountByTheirDaysAndAreRoundedOnce() throws {
        let yearly = Budget.Step(start: nil, amount: 3650, unit: .year)
        let food = try budget(for: "Food", yearly, monthly(40, from: "2025-02-28"))
        // 2 * 3650/365 + 40/28 + 40/31 is 22.72, and each part rounded alone would give 22.
        let report = report(on: food, over: Expenses.days("2025-02-26", "2025-03-01"))
        #expect(report.total?.budgeted == 23)
    }

    @Test func spendingBeforeABudgetBeginsIsUnbudgeted() throws {
        let food = try budget(for: "Food", monthly(3100, from: "2025-03-03"))
        let later = try budget(for: "Home", monthly(3100, from: "2025-04-01"))
        let report = report(on: food, later, over: march)
        #expect(outline(report.lines) == ["0 Food"])
        #expect(report.total?.spent == 14500)
        #expect(report.total?.budgeted == 2900)
        #expect(report.unbudgeted.total == 2700)
    }

    @Test func anInnerBudgetFollowsItsOuterOneAndCountsOnlyBeforeThatBegins() throws {
        let report = report(
            on: try budget(for: "Food:Coffee", monthly(3100)),
            try budget(for: "Home", monthly(1000)),
            try budget(for: "Food", monthly(31000, from: "2025-03-04")),
            budget(titled: "Big shop", rows: [2]), over: march)
        #expect(outline(report.lines) == ["0 Home", "0 Food", "1 Food:Coffee", "1 Big shop"])
        // Home, 28 days of Food, and three days each of the two inside it.
        #expect(report.total?.budgeted == 1000 + 28000 + 300 + 97)
        #expect(report.total?.spent == 17200)
        #expect(!report.overlaps)
    }

    @Test func aRowInTwoBudgetsCountsInBothAndOnceInTheTotal() {
        let report = report(
            on: budget(titled: "A", rows: [1, 2]), budget(titled: "B", rows: [2, 3]), over: march)
        #expect(report.lines.map(\.standing.spent) == [17000, 15700])
        #expect(report.total?.spent == 17700)
        #expect(report.overlaps)
    }

    @Test func ofTwoBudgetsOnTheSameRowsThePredicateOrTheLaterIsInside() throws {
        let report = report(
            on: budget(titled: "A", rows: [3]), budget(titled: "B", rows: [3]),
            try budget(for: "Home", monthly(1000)), over: march)
        #expect(outline(report.lines) == ["0 Home", "1 A", "2 B"])
    }

    /// 165.00 is spent by the 15th. Of 310.00, that day's mark is 150.00 and the margin 15.50.
    @Test(arguments: [
        (31000, [String]()), (30000, ["ahead"]), (16500, ["ahead"]), (16499, ["over"]),
    ])
    func alertsToABudgetThatIsOverOrSpentTooFast(amount: Int, expected: [String]) throws {
        let context = context(with: [try budget(for: "Food", monthly(amount))])
        let alerts = BudgetReport.alerts(around: TestRows.today, among: expenses.all, in: context)
        #expect(alerts.map { $0.standing.isOver ? "over" : "ahead" } == expected)
    }
}
