import Testing

@testable import TestSupport

@Suite struct CheckCommandTests {
    @Test func advisesOnTheDataAndWritesNothing() throws {
        let site = try Sandbox.withPage(
            "predicate: category == 'Food'", settings: "rules: [{if: id == 99, set: {name: A}}]")
        try site.execute(
            "INSERT INTO expenses (date, amount, name, category) VALUES ('2026-01-01', 1, 'A', 'office ')"
        )
        let messages = try site.run("check").messages
        let advice = [
            "1 expense for 12.00 USD is uncategorized", "differ only in case or spaces",
            "1 row lies in the future",
            "the newest row is from 2025-03-10", "this rule matches no row",
            "category UNDER 'Food'",
        ]
        for phrase in advice { #expect(messages.contains(phrase)) }
        #expect(!site.exists("public"))
    }

    @Test func theRulesThatItPrintsCanBePasted() throws {
        let site = try Sandbox.small()
        try site.execute(##"UPDATE expenses SET name = 'Joe''s "#4": \ bar' WHERE id = 9"##)
        let lines = try site.run("check").messages.split(separator: "\n").drop { $0 != "  rules:" }
            .prefix(4)
        try site.write(lines.joined(separator: "\n"), to: "expense-site.yml")
        #expect(try site.query("category == 'Other'").ids == [9])
    }
}
