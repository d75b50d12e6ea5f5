import Testing

@testable import TestSupport

/// Input that is valid, or nearly so, but not what its author meant. Each test pins every notice of
/// a run, with its place and severity, and what the run then gives.
@Suite struct SlipTests {
    struct PredicateSlip: Sendable {
        let predicate: String
        let advice: String
        let hint: String
    }

    struct FileSlip: Sendable {
        let path: String
        var text = ""
        let notice: Notice
        var status: Int32 = 0
    }

    private static let predicateSlips = [
        PredicateSlip(
            predicate: "category UNDER 'food'", advice: "no row has the category 'food'",
            hint: "did you mean 'Food'?"),
        PredicateSlip(
            predicate: "category IN {'Coffee'}", advice: "no row has the category 'Coffee'",
            hint: "did you mean 'Food:Coffee'?"),
        PredicateSlip(
            predicate: "category == 'Food'",
            advice: "'Food' has levels below it, which this leaves out",
            hint: "to cover them, write: category UNDER 'Food'"),
        PredicateSlip(
            predicate: "kind == 'income'", advice: "only rows of the kind 'expense' are looked at",
            hint: "choose another with 'kind:' on a page, or with --kind"),
    ]

    private static let forbiddenMarkup = Notice(
        """
        templates/menu.mustache:1:1: warning: \
        pages forbid inline scripts, inline styles and requests to other hosts
        """,
        hint: "put it in scripts/, styles/ or static/")

    private static let fileSlips = [
        FileSlip(
            path: "templates/summary.mustache",
            notice: Notice(
                "warning: templates/summary.mustache replaces no file of the theme",
                hint: "did you mean 'blocks/summary.mustache'?")),
        FileSlip(
            path: "templates/layout.html",
            notice: Notice(
                "warning: templates/layout.html replaces no file of the theme",
                hint: "did you mean 'layout.mustache'?")),
        FileSlip(
            path: "templates/menu.mustache", text: "<script>go()</script>",
            notice: forbiddenMarkup),
        FileSlip(
            path: "templates/menu.mustache",
            text: "<link href='https://example.com/a.css' rel='stylesheet'>",
            notice: forbiddenMarkup),
        FileSlip(
            path: "content/a.markdown",
            notice: Notice(
                "warning: content/a.markdown is not read as a page", hint: "end its name in .md")),
        FileSlip(
            path: "expense-site.yml", text: "content: reports",
            notice: Notice(
                "expense-site.yml:1:10: warning: there is no folder at reports",
                hint: "make it, and put reports in it")),
        FileSlip(
            path: "expense-site.yml", text: "encrypt: true",
            notice: Notice(
                "expense-site.yml:1:1: error: there is no key 'encrypt'",
                hint: "indent it below 'publish:'"),
            status: 1),
        FileSlip(
            path: "expense-site.yml", text: "publish: {hide: [acount]}",
            notice: Notice(
                "expense-site.yml:1:18: error: there is no field 'acount'",
                hint: "did you mean 'account'?"),
            status: 1),
        FileSlip(
            path: "expense-site.yml", text: "rules: []\nrules: []",
            notice: Notice(
                "expense-site.yml:2:1: error: the key 'rules' is given twice",
                hint: "remove this key, and move what it holds to the first"),
            status: 1),
        FileSlip(
            path: "content/a.md", text: "---\nperiod: 2025/26\n---",
            notice: Notice(
                "content/a.md:2:9: error: '2025/26' is not a period", hint: "did you mean '2025'?"),
            status: 1),
        FileSlip(
            path: "content/a.md", text: "---\n---\npredicate: id > 1\n---",
            notice: Notice(
                """
                content/a.md:2:1: warning: \
                this ends the front matter, so the keys below it show as text
                """,
                hint: "remove this line")),
    ]

    @Test(arguments: predicateSlips)
    func aValueThatNoRowHasGetsAdvice(slip: PredicateSlip) throws {
        let site = try Sandbox.withPage("predicate: \(slip.predicate)")
        let onPage = Notice("content/index.md:2:12: advice: \(slip.advice)", hint: slip.hint)
        let inQuery = Notice("predicate:1:1: advice: \(slip.advice)", hint: slip.hint)
        #expect(try site.run("build").notices == [onPage])
        #expect(try site.run("query", slip.predicate).notices == [inQuery])
        #expect(try site.query(slip.predicate).ids == [])
        #expect(try site.run("build", "--quiet").messages == "")
    }

    @Test(arguments: [
        ("category UNDER[c] 'food'", [2, 4, 7]),
        ("category UNDER 'Zeppelins'", []),
        ("kind ==[c] 'Expense'", Array(1...9)),
        ("NOT kind == 'transfer'", Array(1...9)),
    ])
    func aRightOrUnrelatedValueGetsNone(predicate: String, ids: [Int]) throws {
        let site = try Sandbox.small()
        #expect(try site.run("query", predicate).messages == "")
        #expect(try site.query(predicate).ids.sorted() == ids)
    }

    @Test func aMisspeltExclusionIsAWarningThoughAnotherWorks() throws {
        let site = try publishing("NOT category UNDER {'Food', 'Zeppelins'}")
        let warning = Notice(
            "expense-site.yml:3:18: warning: no row has the category 'Zeppelins'",
            hint: "use one of: Food, Food:Coffee, Food:Groceries, Home, Home:Rent, Office")
        #expect(try site.run("build").notices == [warning])
        // All 3,733.05 but the 96.05 of Food.
        #expect(try site.text(of: "index.html").contains("Spent $3,637.00 Expenses 6"))
    }

    @Test(arguments: [("category != 'Food'", 14), ("NOT category == 'Food'", 18)])
    func anExclusionThatLetsLowerLevelsThroughIsAWarning(predicate: String, column: Int) throws {
        let site = try publishing(predicate)
        let lowerLevels = Notice(
            """
            expense-site.yml:3:\(column): warning: \
            'Food' has levels below it, which this lets through
            """,
            hint: "to cover them, write: NOT category UNDER 'Food'")
        let excludesNothing = Notice(
            """
            expense-site.yml:3:14: warning: \
            this predicate excludes nothing, so every row is published
            """,
            hint: "check its spelling and letter case")
        let notices = try site.run("build", "--quiet").notices
        #expect(notices.count == 2)
        #expect(notices.contains(lowerLevels))
        #expect(notices.contains(excludesNothing))
        #expect(try site.text(of: "index.html").contains("Spent $3,733.05 Expenses 9"))
    }

    @Test func aCategoryThatIsOnlyUnpublishedIsNoSlip() throws {
        let site = try Sandbox.withPage(
            "predicate: category == 'Foot'", settings: "publish: {predicate: id > 1}")
        let advice = try site.run("build").notices.map(\.headline)
        #expect(advice == ["content/index.md:2:12: advice: no row has the category 'Foot'"])

        try site.execute("UPDATE expenses SET category = 'Foot' WHERE id = 1")
        #expect(try site.run("build").notices == [])
    }

    @Test func publishingWhatAnExtendedFileLeavesOutIsAWarning() throws {
        let site = try Sandbox.withPage("", settings: "publish: {predicate: id > 2}")
        let extending = "extends: expense-site.yml\n"
        try site.write(extending + "publish: {predicate: id < 5}", to: "wider.yml")
        try site.write(extending + "publish: {predicate: id > 5}", to: "narrower.yml")
        let warning = Notice(
            "wider.yml:2:22: warning: this publishes 2 rows that expense-site.yml leaves out",
            hint: "it replaces that file's predicate: repeat that here if it should hold")
        #expect(try site.run("check", "--config", "wider.yml", "--quiet").notices == [warning])
        #expect(try site.run("check", "--config", "narrower.yml", "--quiet").messages == "")
    }

    @Test func thePrintedRuleTurnsNegativeAmountsIntoIncome() throws {
        let site = try table(of: "('2025-03-01', 9), ('2025-03-02', 1), ('2025-03-03', -25)")
        let outcome = try site.run("build", "--quiet")
        let headlines = outcome.notices.map(\.headline)
        #expect(headlines == ["warning: refunds come to more than all spending"])
        #expect(try site.query().total == "-15.00")

        let rule = outcome.messages.split(separator: "\n").suffix(2)
        try site.write(rule.joined(separator: "\n"), to: "expense-site.yml")
        #expect(try site.query().total == "10.00")
        #expect(try site.query("--kind", "income").total == "25.00")
        #expect(try site.run("build", "--quiet").messages == "")
    }

    @Test(arguments: fileSlips)
    func aFileThatWouldNotWorkSaysWhy(slip: FileSlip) throws {
        let site = try Sandbox.withPage("")
        try site.write(slip.text, to: slip.path)
        let outcome = try site.attempt("build")
        #expect(outcome.notices == [slip.notice])
        #expect(outcome.status == slip.status)
        #expect(site.exists("public/index.html") == (slip.status == 0))
    }

    @Test func neitherTheThemeNorAPagesOwnTemplateIsAStray() throws {
        let site = try Sandbox.withPage("template: budget", "Words of the page")
        try site.run("init", "--templates")
        let template = "{{! no <script> here }}<p>Own template</p>{{content}}"
        try site.write(template, to: "templates/budget.mustache")
        #expect(try site.run("build", "--quiet").messages == "")
        let page = try site.read("public/index.html")
        #expect(page.contains("<p>Own template</p><p>Words of the page</p>"))
    }

    @Test func topKeepsGroupsWhereLimitKeepsRows() throws {
        let site = try Sandbox.small()
        let top = try site.query("--by", "category", "--depth", "1", "--top", "1")
        #expect(top.keys == ["Home", "Other"])
        #expect(top.totals == ["Home": "3600.00", "Other": "133.05"])

        let limited = try site.query("--by", "name", "--limit", "2")
        #expect(limited.totals == ["Unknown": "12.00", "Paper Depot": "-20.00"])
        let advice = Notice(
            "advice: these are the groups of the newest 2 rows",
            hint: "for the largest groups, use --top")
        #expect(try site.run("query", "--by", "name", "--limit", "2").notices == [advice])

        let refusal = "error: --top needs --by\n  to keep the first rows, use --limit\n"
        #expect(try site.failure("query", "--top", "1", status: 64) == refusal)
    }

    @Test func yesterdayIsAPeriod() throws {
        let site = try table(of: "('2025-03-13', 1), ('2025-03-14', 2), ('2025-03-15', 4)")
        #expect(try site.query("--period", "yesterday").lines == ["2025-03-14 2.00 nil"])
    }

    @Test func anExportUnderAnotherExtensionSaysWhatItIs() throws {
        let site = try Sandbox.withPage("")
        let warning = Notice(
            "warning: a.pdf is an HTML file, whatever its name says",
            hint: "end its name in .html; for a PDF, open it and print it")
        #expect(try site.run("export", "index", "--output", "a.pdf").notices == [warning])
        #expect(try site.read("a.pdf").lowercased().hasPrefix("<!doctype html>"))
        #expect(try site.run("export", "index", "--output", "a.HTM").notices == [])
    }

    /// The small site, with a summary of the rows that a predicate publishes.
    private func publishing(_ predicate: String) throws -> Sandbox {
        try Sandbox.withPage("", block("summary"), settings: "publish:\n  predicate: \(predicate)")
    }

    private func table(of datesAndAmounts: String) throws -> Sandbox {
        try Sandbox(sql: "CREATE TABLE t (date, amount); INSERT INTO t VALUES \(datesAndAmounts)")
    }
}
