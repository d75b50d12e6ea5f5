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
        let targets = [" href=\"", " src=\""].flatMap {
            html.components(separatedBy: $0).dropFirst()
        }
        #expect(
            targets.filter { !$0.hasPrefix("#") && !$0.hasPrefix("data:") }.map { $0.prefix(40) }
                == [])
        #expect(html.range(of: "zqother") == nil && html.range(of: ">Payees<") == nil)
    }

    @Test func anExportHoldsOnlyThatPagesRows() throws {
        let site = try Sandbox.marked()
        let messages = try site.run("export", "categories/zqfood", "--output", "mail/page.html")
            .messages
        #expect(messages.contains("The file lists 8 rows"))
        #expect(try site.marks(in: "mail").isDisjoint(with: Sandbox.excludedMarks))
    }

    @Test(arguments: [
        "expenses.sqlite", "expense-site.yml", "content/report.md", "content/new.html",
    ])
    func anExportOverwritesNoInput(path: String) throws {
        #expect(
            try Sandbox.marked().failure("export", "report", "--output", path).contains(
                "among the site's sources"))
    }

    @Test func anExportDoesNotEmbedTheSitesData() throws {
        let site = try Sandbox(files: [
            "content/page.md": "[Data](money.sqlite)", "static/.keep": "",
        ])
        try site.execute(Sandbox.table(["2025-03-01 5 Shop"]), in: "static/money.sqlite")
        let messages = try site.failure(
            "export", "page", "--output", "page.html", "--database", "static/money.sqlite")
        #expect(messages.contains("would be published"))
    }

    @Test func anUnknownPageGetsTheNearest() throws {
        #expect(
            try Sandbox.marked().failure("export", "reprot", "--output", "page.html").contains(
                "'report'?"))
    }
}
