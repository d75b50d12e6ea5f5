import Testing

@testable import TestSupport

@Suite struct ComparisonTests {
    // The newest row is of 10 March. Up to the 10th, January has 1,200.00 and February 1,286.30.
    @Test(arguments: [
        (
            "this month", "previous",
            "$1,197.25 $89.05 less than February 2025 by Mar 10 February 2025 $1,286.30"
        ),
        ("this month", "usual", "$1,197.25 $45.90 less than usual by Mar 10 Usual $1,243.15"),
        ("2025-02", "previous", "$1,331.30 $126.80 more than January 2025 January 2025 $1,204.50"),
        (
            "2025-02", "last year",
            "$1,331.30 $1,231.30 more than February 2024 February 2024 $100.00"
        ),
    ])
    func aSummaryCompares(period: String, compare: String, text: String) throws {
        let site = try Sandbox.withPage(
            "period: \(period)", block("summary", "compare: \(compare)"))
        try site.execute("INSERT INTO expenses (date, amount) VALUES ('2024-02-29', 100)")
        let page = try site.built()
        #expect(page.contains(text), "\(page)")

    }

    @Test func aTableKeepsGroupsThatEndedAndPutsTheLargestRiseFirst() throws {
        let page = try Sandbox.withPage(
            "period: this month",
            block("table", "by: category", "compare: previous", "sort: change desc")
        ).built()
        #expect(page.contains("% Uncategorized $12.00 $0.00 +$12.00 Home"))
        #expect(page.contains("Groceries $0.00 $86.30 -$86.30 -100.0% Total"))
    }

    @Test(arguments: [
        ("period: 2025..", "needs a period with a start and an end"),
        ("period: 2025\nlimit: 3", "cannot be used on a page that has a 'limit'"),
    ])
    func needsABoundedPeriodAndNoLimit(frontMatter: String, fault: String) throws {
        let messages = try Sandbox.withPage(frontMatter, block("summary", "compare: previous"))
            .failure("build")
        #expect(messages.contains("error: 'compare' " + fault))
    }
}
