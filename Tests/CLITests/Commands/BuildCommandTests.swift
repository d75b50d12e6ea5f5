import Testing

@testable import TestSupport

@Suite struct BuildCommandTests {
    @Test func buildsASiteFromADatabaseAlone() throws {
        let site = try Sandbox.small()
        let outcome = try site.run("build")
        #expect(outcome.output == "")
        #expect(outcome.notices == [])
        #expect(try site.text(of: "index.html").contains("Mar 31, 2025 Spent $1,197.25"))
        #expect(try site.text(of: "expenses.html").contains("Spent $3,733.05 Expenses 9"))
    }

    @Test func saysWhatItReadAndWrote() throws {
        let site = try Sandbox.withPage("")
        let expected = """
            Read 9 rows from expenses.sqlite: table 'expenses'.
              Columns: id, date, amount, name, category, notes, is_business
              Rows in USD: 9 expense (3733.05)
            The site shows totals but lists no rows, and is not encrypted.
            Wrote 1 page to site: 5 files written, 0 unchanged, 0 removed.

            """
        #expect(try site.run("build", "--output", "site").messages == expected)
        #expect(site.exists("site/index.html"))
        #expect(!site.exists("public"))
    }

    @Test func aDraftIsBuiltOnlyWhenAskedFor() throws {
        let site = try Sandbox.withPage("")
        try site.write("---\ndraft: true\n---\n", to: "content/idea.md")
        try site.run("build")
        #expect(!site.exists("public/idea.html"))
        try site.run("build", "--drafts")
        #expect(site.exists("public/idea.html"))
    }
}
