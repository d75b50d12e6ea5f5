import Testing

@testable import TestSupport

/// Input that is valid, or nearly so, but not what its author meant.
@Suite struct SlipTests {
    @Test(arguments: [
        ("category UNDER 'food'", "did you mean 'Food'?"),
        ("category IN {'Coffee'}", "did you mean 'Food:Coffee'?"),
        ("category == 'Food'", "category UNDER 'Food'"),
        ("kind == 'income'", "only rows of the kind 'expense'"),
    ])
    func aValueThatNoRowHasGetsAdvice(predicate: String, phrase: String) throws {
        let site = try Sandbox.withPage("predicate: \(predicate)")
        #expect(try site.run("build").messages.contains(phrase))
        #expect(try site.run("query", predicate).messages.contains(phrase))
        #expect(try site.run("build", "--quiet").messages.isEmpty)
    }

    @Test(arguments: [
        "category UNDER[c] 'food'", "category UNDER 'Zeppelins'", "kind ==[c] 'Expense'",
        "NOT kind == 'transfer'",
    ])
    func aRightOrUnrelatedValueGetsNone(predicate: String) throws {
        #expect(try Sandbox.small().run("query", predicate).messages.isEmpty)
    }

    @Test func aMisspeltExclusionIsAWarningThoughAnotherWorks() throws {
        let site = try Sandbox.withPage(
            "", settings: "publish:\n  predicate: NOT category UNDER {'Food', 'Zeppelins'}")
        #expect(
            try site.run("build").messages.contains("warning: no row has the category 'Zeppelins'"))
    }

    @Test(arguments: ["category != 'Food'", "NOT category == 'Food'"])
    func anExclusionThatLetsLowerLevelsThroughIsAWarning(predicate: String) throws {
        let site = try Sandbox.withPage("", settings: "publish:\n  predicate: \(predicate)")
        #expect(try site.run("build", "--quiet").messages.contains("NOT category UNDER 'Food'"))
    }

    @Test func aCategoryThatIsOnlyUnpublishedIsNoSlip() throws {
        let site = try Sandbox.withPage(
            "predicate: category == 'Foot'", settings: "publish: {predicate: id > 1}")
        try site.execute("UPDATE expenses SET category = 'Foot' WHERE id = 1")
        #expect(try !site.run("build").messages.contains("advice"))
    }

    @Test func publishingWhatAnExtendedFileLeavesOutIsAWarning() throws {
        let site = try Sandbox.withPage("", settings: "publish: {predicate: id > 2}")
        try site.write("extends: expense-site.yml\npublish: {predicate: id < 5}", to: "wider.yml")
        try site.write(
            "extends: expense-site.yml\npublish: {predicate: id > 5}", to: "narrower.yml")
        #expect(
            try site.run("check", "--config", "wider.yml").messages.contains(
                "2 rows that expense-site.yml leaves out"))
        #expect(try site.run("check", "--config", "narrower.yml", "--quiet").messages.isEmpty)
    }

    @Test func thePrintedRuleTurnsNegativeAmountsIntoIncome() throws {
        let site = try Sandbox(
            sql:
                "CREATE TABLE t (date, amount); INSERT INTO t VALUES ('2025-03-01', 9), ('2025-03-02', 1), ('2025-03-03', -25)"
        )
        let warning = try site.run("build", "--quiet").messages
        try site.write(
            warning.split(separator: "\n").suffix(2).joined(separator: "\n"), to: "expense-site.yml"
        )
        #expect(
            try site.query().total == "10.00" && site.query("--kind", "income").total == "25.00")
    }

    @Test(arguments: [
        ("templates/summary.mustache", "", "did you mean 'blocks/summary.mustache'?"),
        ("templates/layout.html", "", "did you mean 'layout.mustache'?"),
        (
            "templates/menu.mustache", "<script>go()</script>",
            "menu.mustache:1:1: warning: pages forbid"
        ),
        (
            "templates/menu.mustache", "<link href='https://example.com/a.css' rel='stylesheet'>",
            "pages forbid"
        ),
        ("content/a.markdown", "", "end its name in .md"),
        ("expense-site.yml", "content: reports", "there is no folder at reports"),
        ("expense-site.yml", "encrypt: true", "indent it below 'publish:'"),
        ("expense-site.yml", "publish: {hide: [acount]}", "did you mean 'account'?"),
        ("expense-site.yml", "rules: []\nrules: []", "move what it holds to the first"),
        ("content/a.md", "---\nperiod: 2025/26\n---", "did you mean '2025'?"),
        (
            "content/a.md", "---\n---\npredicate: id > 1\n---",
            "a.md:2:1: warning: this ends the front matter"
        ),
    ])
    func aFileThatWouldNotWorkSaysWhy(path: String, text: String, phrase: String) throws {
        let site = try Sandbox.withPage("")
        try site.write(text, to: path)
        #expect(try site.attempt("build").messages.contains(phrase))
    }

    @Test func neitherTheThemeNorAPagesOwnTemplateIsAStray() throws {
        let site = try Sandbox.withPage("template: budget")
        try site.run("init", "--templates")
        try site.write("{{! no <script> here }}{{content}}", to: "templates/budget.mustache")
        #expect(try site.run("build", "--quiet").messages.isEmpty)
    }

    @Test func topKeepsGroupsWhereLimitKeepsRows() throws {
        let site = try Sandbox.small()
        let top = try site.query("--by", "category", "--depth", "1", "--top", "1")
        #expect(try top.keys == ["Home", "Other"] && top.total == site.query().total)
        #expect(
            try site.run("query", "--by", "name", "--limit", "2").messages.contains("use --top"))
        #expect(try site.failure("query", "--top", "1", status: 64).contains("--top needs --by"))
    }

    @Test func yesterdayIsAPeriod() throws {
        let site = try Sandbox(
            sql:
                "CREATE TABLE t (date, amount); INSERT INTO t VALUES ('2025-03-14', 1), ('2025-03-15', 2)"
        )
        #expect(try site.query("--period", "yesterday").total == "1.00")
    }

    @Test func anExportUnderAnotherExtensionSaysWhatItIs() throws {
        #expect(
            try Sandbox.withPage("").run("export", "index", "--output", "a.pdf").messages.contains(
                "is an HTML file"))
    }
}
