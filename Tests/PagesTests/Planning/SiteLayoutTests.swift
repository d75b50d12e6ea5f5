import Support
import Testing

@testable import TestSupport

@Suite struct SiteLayoutTests {
    @Test func theBuiltInPagesSuitAnOldDatabaseAndTheirLinksHold() throws {
        let site = try Sandbox.small()
        site.today = "2031-07-01"
        #expect(try site.built().contains("Mar 31, 2025 Spent $1,197.25"))
        for page in ["expenses", "months", "years", "categories", "payees", "largest", "business"] {
            #expect(try site.links(in: "index.html").contains(page + ".html"))
        }
        #expect(try site.brokenLinks() == [])
    }

    @Test func linksAreRewrittenAndOnlyLinkedFilesArePublished() throws {
        let site = try Sandbox.withPage("title: Home", "[tax](tax/2025.md#top)")
        try site.write("[home](../index.md) [bill](my%20bill.txt)", to: "content/tax/2025.md")
        for file in ["content/tax/my bill.txt", "content/tax/private.txt", "static/custom.css"] {
            try site.write("x", to: file)
        }
        try site.run("build")
        #expect(try site.read("public/index.html").contains("href=\"tax/2025.html#top\""))
        #expect(try site.links(in: "tax/2025.html").contains("../custom.css"))
        #expect(site.exists("public/tax/my bill.txt") && !site.exists("public/tax/private.txt"))
        #expect(try site.brokenLinks() == [])
    }

    @Test(arguments: ["missing.md", "../expenses.sqlite"])
    func aLinkToNothingInTheContentIsAnError(target: String) throws {
        #expect(
            try Sandbox.withPage("title: Home", "[a](\(target))").failure("build").contains(
                "content/index.md:4:5: error:"))
    }

    @Test func draftsAndEmptyPagesCanBeLeftOut() throws {
        let site = try Sandbox.withPage("period: this month\npredicate: amount > 5000")
        for (name, keys) in [
            ("draft", "draft: true"), ("empty", "period: 2020\nskipEmpty: true"),
            ("aside", "nav: false"),
        ] {
            try site.write("---\n\(keys)\n---\n", to: "content/\(name).md")
        }
        #expect(try site.built().contains("No expenses this month."))
        #expect(
            try site.contents().keys.filter { $0.hasSuffix(".html") }.sorted() == [
                "404.html", "aside.html", "index.html",
            ])
        #expect(try !site.links(in: "index.html").contains("aside.html"))
        try site.run("build", "--drafts")
        #expect(site.exists("public/draft.html"))
    }

    @Test func theBuiltInPagesAndThemeBuildTheSameOnceWrittenOut() throws {
        let site = try Sandbox.small()
        try site.run("init", "--pages", "--templates")
        try site.run("build")
        let fromCopies = try site.contents()
        #expect(site.exists("content/months.md") && site.exists("templates/layout.mustache"))
        for path in ["content/months.md", "content/index.md", "templates"] {
            try (site.folder / path).remove()
        }
        try site.run("build")
        #expect(try site.contents() == fromCopies)
    }
}
