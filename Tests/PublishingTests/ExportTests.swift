import Foundation
import Testing

@testable import TestSupport

struct ExportTests {
    @Test(arguments: [
        "index", "months", "months/2025-02.html", "categories/zqfood", "budget",
        "content/report.md",
    ])
    func anExportLeadsToNoOtherFile(page: String) throws {
        let site = try Sandbox.marked()
        try site.run("export", page, "--output", "page.html")
        let html = try site.read("page.html")
        let targets = [" href=\"", " src=\""].flatMap { attribute in
            html.components(separatedBy: attribute).dropFirst().map { $0.prefix(40) }
        }
        #expect(targets.filter { !$0.hasPrefix("#") && !$0.hasPrefix("data:") } == [])
        #expect(html.range(of: "</main>") != nil)
        #expect(html.range(of: "zqother") == nil)
        #expect(html.range(of: ">Payees<") == nil)
    }

    @Test func anExportHoldsOnlyThatPagesRows() throws {
        let site = try Sandbox.marked()
        let outcome = try site.run("export", "categories/zqfood", "--output", "mail/page.html")
        #expect(outcome.messages.contains("The file lists 8 rows"))
        let marks = try site.marks(in: "mail")
        #expect(marks.contains("grocer"))
        #expect(marks.isDisjoint(with: Sandbox.excludedMarks))
    }

    @Test(arguments: [
        "expenses.sqlite", "expense-site.yml", "content/report.md", "content/new.html",
    ])
    func anExportOverwritesNoInput(path: String) throws {
        let site = try Sandbox.marked()
        let before = try site.contents(of: ".")
        let messages = try site.failure("export", "report", "--output", path)
        #expect(messages.contains("among the site's sources"))
        #expect(try site.contents(of: ".") == before)
    }

    @Test func anExportDoesNotEmbedTheSitesData() throws {
        let site = try Sandbox(files: [
            "content/page.md": "[Data](money.sqlite)", "static/.keep": "",
        ])
        try site.execute(Sandbox.table(["2025-03-01 5 Shop"]), in: "static/money.sqlite")
        let messages = try site.failure(
            "export", "page", "--output", "page.html", "--database", "static/money.sqlite")
        #expect(messages.contains("would be published"))
        #expect(!site.exists("page.html"))
    }

    @Test func anUnknownPageGetsTheNearest() throws {
        let messages = try Sandbox.marked().failure("export", "reprot", "--output", "page.html")
        #expect(messages.contains("did you mean 'report'?"))
    }
}
