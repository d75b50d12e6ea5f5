import Testing

@testable import TestSupport

struct WithinTests {
    private static let comparison = block("summary", "compare: previous")

    @Test func aComparisonUsesTheOtherPagesPredicate() throws {
        let site = try Sandbox.small([
            "content/a.md": "---\npredicate: category UNDER 'Food'\nperiod: 2025-02\n---",
            "content/b.md": "---\nwithin: a.md\n---\n" + Self.comparison,
        ])
        let expected = "Spent $86.30 $81.80 more than January 2025 January 2025 $4.50 Expenses 1"
        #expect(try site.built("b.html").contains(expected))
    }

    @Test(arguments: ["a.md", "between.md"])
    func fixedRowsCannotBeCompared(within: String) throws {
        let site = try Sandbox.small([
            "content/a.md": "---\nlimit: 2\nperiod: 2025-02\n---",
            "content/between.md": "---\nwithin: a.md\n---",
            "content/b.md": "---\nwithin: \(within)\n---\n" + Self.comparison,
        ])
        #expect(try site.failure("build").contains("b.md:4:4: error: 'compare' cannot be used"))
    }

    @Test func fixedRowsStayFixedDownAChain() throws {
        let site = try Sandbox.small([
            "content/a.md": "---\nlimit: 3\nsort: amount desc\n---",
            "content/b.md": "---\nwithin: a.md\nperiod: 2025-02\n---",
            "content/c.md": "---\nwithin: b.md\nperiod: all\n---\n({{count}} for {{total}})",
        ])
        #expect(try site.built("c.html").contains("(1 for $1,200.00)"))
    }

    @Test func aSkippedPageHasNoRows() throws {
        let site = try Sandbox.small([
            "content/a.md": "---\npredicate: amount > 9999\nskipEmpty: true\n---",
            "content/b.md": "---\nwithin: a.md\n---",
        ])
        #expect(try site.built("b.html") == "B No expenses.")
    }
}
