import Testing

@testable import TestSupport

@Suite struct CheckCommandTests {
    @Test func advisesOnTheDataAndWritesNothing() throws {
        let site = try Sandbox.withPage(
            "predicate: category == 'Food'", settings: "rules: [{if: id == 99, set: {name: A}}]")
        try site.execute(
            """
            INSERT INTO expenses (date, amount, name, category)
            VALUES ('2026-01-01', 1, 'A', 'office ')
            """)
        let expected = [
            "advice: 1 expense for 12.00 USD is uncategorized",
            "advice: the categories 'Office' and 'office ' differ only in case or spaces",
            "advice: 1 row lies in the future, up to 2026-01-01 (id 10)",
            "advice: the newest row is from 2025-03-10, 5 days ago",
            "content/index.md:2:12: advice: 'Food' has levels below it, which this leaves out",
            "expense-site.yml:2:14: advice: this rule matches no row",
        ]
        #expect(try site.run("check").notices.map(\.headline) == expected)
        #expect(!site.exists("public"))
    }

    @Test func theRulesThatItPrintsCanBePasted() throws {
        let site = try Sandbox.small()
        try site.execute(##"UPDATE expenses SET name = 'Joe''s "#4": \ bar' WHERE id = 9"##)
        let lines = try site.run("check").messages.split(separator: "\n")
        let rule = lines.drop { $0 != "  rules:" }.prefix(4)
        try site.write(rule.joined(separator: "\n"), to: "expense-site.yml")
        #expect(try site.query("category == 'Other'").ids == [9])
    }
}
