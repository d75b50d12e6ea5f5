import Testing

@testable import TestSupport

/// A flat rent from July 2023 to March 2025.
struct FairComparisonTests {
    private static let rent = (6..<27).map { month in
        let number = month % 12 + 1
        return "\(2023 + month / 12)-\(number < 10 ? "0" : "")\(number)-03 100 Landlord Rent"
    }

    private func page(_ period: String, _ body: String, rows: [String] = rent) throws -> String {
        try Sandbox(
            sql: Sandbox.table(rows),
            files: [
                "expense-site.yml": "builtInPages: false",
                "content/index.md": "---\nperiod: \(period)\n---\n" + body,
            ]
        ).built()
    }

    @Test func theChangeCountsOnlyDaysThatBothSidesHave() throws {
        let text = try page("2024", block("summary", "compare: previous"))
        #expect(text.contains("Spent $1,200.00 The same as 2023"))
        #expect(text.contains("2023 $600.00"))
        #expect(text.contains("The data is compared from Jul 1, 2024 on."))
    }

    @Test func soDoesThatOfEachGroup() throws {
        #expect(
            try page("2024", block("table", "compare: last year"))
                .contains("Rent $1,200.00 $600.00 $0.00"))
        let months = try page("2024", block("table", "by: month", "compare: last year"))
        #expect(months.contains("June 2024 $100.00 – – July 2024 $100.00 $100.00 $0.00"))
    }

    @Test func wholePeriodsCanBeAskedFor() throws {
        let whole = block("summary", "compare: previous", "whole: true")
        #expect(try page("2024", whole).contains("Spent $1,200.00 $600.00 more than 2023"))
        #expect(try page("2025", whole).contains("2024 $1,200.00"))
    }

    @Test func timeBeforeTheDataIsNothingToCompareWith() throws {
        #expect(
            try page("2023", block("summary", "compare: previous")).contains("nothing to compare"))
        #expect(try page("2023", "A month: {{monthlyAverage}}").contains("A month: $100.00"))
    }

    @Test func usualLeavesOutAMonthInWhichTheDataBegins() throws {
        let daily =
            (20...31).map { "2024-12-\($0) 1 Shop" } + (10...31).map { "2025-01-\($0) 2 Shop" }
        let rows = daily + ["2025-02-14 7 Shop", "2025-02-28 7 Shop"]
        #expect(
            try page("2025-02", block("summary", "compare: usual"), rows: rows).contains(
                "Usual $44.00"))
    }

    @Test func wholeNeedsAComparison() throws {
        let site = try Sandbox.withPage("period: 2025", block("summary", "whole: true"))
        #expect(try site.failure("check").contains("there is no 'compare' for this 'whole'"))
    }
}
