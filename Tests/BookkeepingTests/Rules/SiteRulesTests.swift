import Testing

@testable import TestSupport

/// Rules as a site's settings give them.
struct SiteRulesTests {
    private func site(_ rules: String...) throws -> Sandbox {
        let list = rules.map { "  - {\($0)}\n" }.joined()
        return try Sandbox.small(["expense-site.yml": "rules:\n" + list])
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
        let totals = try site.query("--kind", "all", "--by", "kind").totals
        #expect(totals == ["expense": "121.05", "transfer": "3600.00", "income": "12.00"])
    }

    @Test(arguments: [
        ("amount: 1", "expense-site.yml:2:28: error: a rule cannot set amount"),
        ("kind: transfr", "expense-site.yml:2:34: error: there is no kind 'transfr'"),
        ("name: [a, b]", "expense-site.yml:2:34: error: name takes one value, not a list"),
    ])
    func aFaultyChangeIsShownWhere(change: String, line: String) throws {
        #expect(try site("if: isBusiness, set: {\(change)}").failure("query").contains(line))
    }
}
