import Testing

@testable import TestSupport

struct PartialTests {
    @Test func anIncludedFileIsNoPageAndAnotherStaysOne() throws {
        let site = try Sandbox.invoices(page: "Top")
        try site.write("Signed, {{>name}}.\n\n{{> foot }}\n", to: "content/tax/2025.md")
        try site.write("**me**\n", to: "content/tax/_name.md")
        try site.write(
            "## Sums\n\n[Home](index.md) {{count}}\n" + block("summary"), to: "content/_foot.md")
        try site.write("Old", to: "content/_kept.md")
        #expect(try site.built("tax/2025.html").contains("Sums Home 5 Spent $232.10"))
        let html = try site.read("public/tax/2025.html")
        #expect(html.contains("<p>Signed, <strong>me</strong>.</p>\n\n<h2>Sums</h2>"))
        #expect(try site.brokenLinks() == [])
        #expect(site.exists("public/_kept.html") && !site.exists("public/_foot.html"))
    }

    @Test(arguments: [
        (["_a": "{{>a}}"], "in a circle"),
        (["_b": ""], "there is no partial '_a.md'"),
        (["_a": "---\ntitle: x\n---\n"], "a partial has no front matter"),
        (["_a": "\n{{totl}}"], "_a.md:2:1: error"),
        (
            [
                "_a": String(repeating: "{{>b}}", count: 40),
                "_b": String(repeating: "{{>c}}", count: 40), "_c": "x",
            ], "limit of 1,000 inclusions"
        ),
    ])
    func aFaultyPartialSaysWhy(files: [String: String], message: String) throws {
        let site = try Sandbox.invoices(page: "{{>a}}")
        for (name, text) in files { try site.write(text, to: "content/\(name).md") }
        let messages = try site.failure("build")
        #expect(messages.contains(message), "\(messages)")
    }
}
