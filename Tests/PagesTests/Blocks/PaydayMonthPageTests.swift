import Testing

@testable import TestSupport

struct PaydayMonthPageTests {
    private static let rows = [
        "2025-01-24 1 A Food", "2025-01-25 20 B Food", "2025-02-24 300 C Food",
        "2025-02-25 4000 D Food", "2025-03-10 5 E Food",
    ]

    private func site(settings: String, page: String = "") throws -> Sandbox {
        try Sandbox(
            sql: Sandbox.table(Self.rows),
            files: ["expense-site.yml": settings, "content/own.md": page])
    }

    @Test func periodsGroupsAndBudgetsFollowIt() throws {
        let site = try site(settings: "monthStarts: 25\nbudgets: [{category: Food, amount: 5000}]")
        #expect(
            try site.query("--by", "month").totals
                == ["2024-12": "1.00", "2025-01": "320.00", "2025-02": "4005.00"])
        #expect(try site.query("date >= $startOfMonth").total == "4005.00")
        #expect(try site.built("months/2025-01.html").contains("Jan 25 – Feb 24, 2025"))
        #expect(try site.text(of: "budget.html").contains("$4,005.00 of $5,000.00"))
    }

    @Test func aPagesOwnMonthsDoNotLinkToTheSites() throws {
        let site = try site(
            settings: "", page: "---\nmonthStarts: 25\n---\n" + block("table", "by: month"))
        #expect(try site.built("own.html").contains("January 2025 $320.00"))
        #expect(try !site.links(in: "own.html").contains { $0.hasPrefix("months/") })
    }

    @Test(arguments: ["0", "32", "25th"]) func anotherDayIsRefused(day: String) throws {
        let messages = try site(settings: "monthStarts: \(day)").failure("check")
        #expect(
            messages.contains("expense-site.yml:1:14: error: '\(day)' is not a day of the month"))
    }
}
