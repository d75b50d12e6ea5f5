import Testing

@testable import TestSupport

@Suite struct WithinTests {
    @Test func aComparisonUsesTheOtherPagesPredicate() throws {
        let site = try Sandbox.small([
            "content/a.md": "---\npredicate: category UNDER 'Food'\nperiod: 2025-02\n---",
            "content/b.md": "---\nwithin: a.md\n---\n```summary\ncompare: previous\n```",
        ])
        try site.run("build")
        #expect(try site.text(of: "b.html").contains("January 2025: $4.50"))
    }

    @Test func fixedRowsCannotBeCompared() throws {
        let site = try Sandbox.small([
            "content/a.md": "---\nlimit: 2\nperiod: 2025-02\n---",
            "content/b.md": "---\nwithin: a.md\n---\n```summary\ncompare: previous\n```",
        ])
        #expect(try site.failure("build").contains("'compare' cannot be used"))
    }

    @Test func aSkippedPageHasNoRows() throws {
        let site = try Sandbox.small([
            "content/a.md": "---\npredicate: amount > 9999\nskipEmpty: true\n---",
            "content/b.md": "---\nwithin: a.md\n---",
        ])
        try site.run("build")
        #expect(try site.text(of: "b.html").contains("No expenses."))
    }
}
