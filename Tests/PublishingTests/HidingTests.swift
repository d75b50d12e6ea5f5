import Testing

@testable import TestSupport

struct HidingTests {
    /// Fields to hide, and what the site then lacks.
    struct Hiding {
        let fields: String
        var goneMarks: Set<String> = []
        var gonePages: [String] = []
    }

    @Test func aHiddenDatabaseDoesNotShowInIDs() throws {
        let site = try Sandbox.invoices(
            settings:
                "database: [{path: expenses.sqlite, name: Zebra}, other.sqlite]\npublish: {hide: [database]}",
            page: block("expenses", "fields: [id, amount]"))
        try site.execute(
            "CREATE TABLE expenses (date, amount); INSERT INTO expenses VALUES ('2025-01-01', 3)",
            in: "other.sqlite")
        #expect(try site.built().contains("2 $10.00 1 $119.00 1 $3.00"))
        #expect(try site.contents().values.allSatisfy { $0.firstRange(of: "Zebra".utf8) == nil })
    }

    @Test(arguments: [
        Hiding(
            fields: "payee", goneMarks: ["clinic", "grocer", "budget"],
            gonePages: ["payees", "recurring"]),
        Hiding(
            fields: "category.name", goneMarks: ["health", "therapy", "food"],
            gonePages: ["categories"]),
        Hiding(fields: "isBusiness", gonePages: ["business"]),
        Hiding(fields: "id, currency"),
    ])
    func builtInPagesAdapt(to hiding: Hiding) throws {
        let site = try Sandbox.marked(publish: "hide: [\(hiding.fields)]")
        try site.run("build")
        #expect(try site.marks().isDisjoint(with: hiding.goneMarks))
        let pages = [
            "index", "expenses", "months", "largest", "payees", "recurring", "categories",
            "business", "budget",
        ]
        #expect(pages.filter { !site.exists("public/\($0).html") } == hiding.gonePages)
        #expect(try site.brokenLinks().isEmpty)
    }

    @Test(arguments: [
        "---\npredicate: note != nil\n---", "---\nsort: NOTES\n---", "---\neach: notes\n---",
        block("table", "by: notes"),
        block("chart", "split: note"), block("expenses", "fields: [notes]"),
    ])
    func aUsersPageMayNotNameAHiddenField(page: String) throws {
        let site = try Sandbox.marked(publish: "hide: [notes]")
        try site.write(page + "\n", to: "content/mine.md")
        let messages = try site.failure("build")
        #expect(messages.contains("content/mine.md:2:"))
        #expect(messages.contains("' is hidden"))
    }

    @Test(arguments: [("amount", "cannot be hidden"), ("ntoes", "did you mean 'notes'?")])
    func aFieldThatCannotBeHiddenIsAnError(field: String, message: String) throws {
        #expect(try Sandbox.marked(publish: "hide: [\(field)]").failure("build").contains(message))
    }

    @Test func queryIsNotBound() throws {
        let site = try Sandbox.marked(
            publish: "predicate: amount < 50, hide: [notes], encrypt: true")
        site.variables["EXPENSE_SITE_PASSPHRASE"] = nil
        #expect(try site.query("notes == 'zqdiagnosis'").all.count == 4)
    }

    @Test func aPredicateThatExcludesNothingIsAWarning() throws {
        let site = try Sandbox.marked(publish: "predicate: category != 'Helth'")
        let messages = try site.run("build").messages
        #expect(messages.contains("warning: this predicate excludes nothing"))
    }

    @Test func whatWasPaidAbroadIsExposedUntilHidden() throws {
        let site = try Sandbox(
            sql: """
                CREATE TABLE expenses (date, amount, currency);
                INSERT INTO expenses VALUES ('2025-03-01', 43.21, 'EUR')
                """)
        for hidden in ["", "currency"] {
            try site.write(
                "{currency: USD, rates: {EUR: 2}, publish: {hide: [\(hidden)]}}",
                to: "expense-site.yml")
            let isExposed = hidden.isEmpty
            let messages = try site.run("build").messages
            #expect(messages.contains("currency, originalAmount, and is") == isExposed)
            #expect(try site.text(of: "expenses.html").contains("43.21") == isExposed)
        }
    }

    @Test func aBuildSaysWhatItExposes() throws {
        let site = try Sandbox.marked(
            publish: "predicate: amount < 50, hide: [notes, account, tags, isBusiness]")
        let messages = try site.run("build").messages
        let line = """
            lists 8 rows from 2024-12-05 to 2025-03-06 with date, amount, name, category, and is \
            not encrypted.
            """
        #expect(messages.contains(line), "\(messages)")
    }
}
