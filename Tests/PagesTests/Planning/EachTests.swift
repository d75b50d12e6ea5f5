import Testing

@testable import TestSupport

@Suite struct EachTests {
    private func site(each: String, _ more: String = "") throws -> Sandbox {
        let site = try Sandbox.withPage("title: Home")
        try site.write(
            "---\neach: \(each)\n\(more)\n---\n<{{value}}={{total}}>\n" + block("summary"),
            to: "content/p.md")
        return site
    }

    private func pages(of site: Sandbox) throws -> [String] {
        try site.contents(of: "public/p").keys.sorted()
    }

    @Test func monthsLinkToTheirNeighbours() throws {
        let site = try site(each: "month")
        #expect(try site.built("p/2025-02.html").contains("<February 2025=$1,331.30>"))
        #expect(try pages(of: site) == ["2025-01.html", "2025-02.html", "2025-03.html"])
        let html = try site.read("public/p/2025-02.html")
        #expect(
            html.contains(#/rel="prev" href="[^"]*2025-01.html"/#)
                && html.contains(#/rel="next" href="[^"]*2025-03.html"/#))
    }

    @Test func aTaxYearIsNamedForBothItsYears() throws {
        #expect(
            try site(each: "year", "yearStarts: 02-15").built("p/2024.html").contains(
                "<2024/25=$2,490.80>"))
    }

    @Test func aCategorysPageIncludesTheLevelsBelow() throws {
        let site = try site(each: "category")
        #expect(try site.built("p/food.html").contains("=$96.05>"))
        #expect(try site.text(of: "p/food/coffee.html").contains("=$9.75>"))
        #expect(try site.text(of: "p/uncategorized.html").contains("=$12.00>"))
    }

    @Test func everyNameGetsAPageThatTheListReaches() throws {
        let names = [
            "Café", "cafe", "CAFE", "食費", "Gas/Electric", "Store #12", "..", "100%",
            String(repeating: "長", count: 300),
        ]
        let site = try site(each: "name")
        for (index, name) in names.enumerated() {
            let id = index + 1
            try site.execute("UPDATE expenses SET name = '\(name)', amount = id WHERE id = \(id)")
        }
        try site.run("build")
        let texts = try Set(site.links(in: "p.html")).filter { $0.hasPrefix("p/") }.map(
            site.text(of:))
        for (index, name) in names.enumerated() {
            #expect(texts.count { $0.contains("<\(name)=$\(index + 1).00>") } == 1)
        }
        #expect(try pages(of: site).allSatisfy { $0 == $0.lowercased() })
        #expect(try site.brokenLinks() == [])
    }

    @Test func aBlockCanUseTheValue() throws {
        let site = try Sandbox.withPage("title: Home")
        try site.write(
            "---\neach: name\n---\n" + block("summary", "predicate: name == $value AND amount > 0"),
            to: "content/p.md")
        #expect(try site.built("p/paper-depot.html").contains("Spent $45.00"))
    }
}
