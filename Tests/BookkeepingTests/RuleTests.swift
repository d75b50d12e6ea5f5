import Testing

@testable import TestSupport

@Suite struct RuleTests {
    private func site(_ rules: String...) throws -> Sandbox {
        try Sandbox.small(["expense-site.yml": "rules:\n" + rules.map { "  - {\($0)}\n" }.joined()])
    }

    @Test func theFirstRuleWinsEachFieldAndTagsAddUp() throws {
        let site = try site(
            "if: \"name CONTAINS[cd] 'cafe'\", set: {name: Müller, tags: [out]}",
            "if: amount < 5, set: {name: Small, category: Treats, tags: small}",
            "if: name == 'Müller', set: {notes: sees an earlier rule}")
        let rows = try site.query("id IN {2, 7}", "--sort", "id").all
        #expect(rows.map(\.name) == ["Müller", "Müller"])
        #expect(rows.map(\.category) == ["Treats", "Food:Coffee"])
        #expect(rows.map(\.tags) == [["out", "small"], ["out"]])
        #expect(rows.map(\.notes) == ["flat white", nil])
    }

    @Test func aRuleChangesTheKind() throws {
        let site = try site(
            "if: name == 'Maple Court', set: {kind: transfer}", "if: id == 9, set: {kind: income}")
        #expect(
            try site.query("--kind", "all", "--by", "kind").totals == [
                "expense": "121.05", "transfer": "3600.00", "income": "12.00",
            ])
    }

    @Test(arguments: [
        ("amount: 1", "a rule cannot set amount"), ("kind: transfr", "did you mean 'transfer'?"),
        ("name: [a, b]", "one value"),
    ])
    func refuses(change: String, phrase: String) throws {
        #expect(try site("if: isBusiness, set: {\(change)}").failure("query").contains(phrase))
    }
}
