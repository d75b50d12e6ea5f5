import Testing

@testable import TestSupport

/// Markdown on whole sites.
@Suite struct MarkdownTests {
    @Test func valuesAreFilledInOutsideCode() throws {
        let body = """
            {{total}}; {{ count }}; {{average}}; {{period}}; {{today}}; {{monthlyAverage}}; \
            `{{total}}`
            """
        let frontMatter = "period: 2024-12..2025-02\npredicate: amount > 1000"
        let text = try Sandbox.withPage(frontMatter, body).built()
        #expect(text.contains("$2,400.00; 2; $1,200.00; "))
        // The data begins in January, so December is no month of the average.
        #expect(text.contains("Mar 15, 2025; $1,200.00; {{total}}"))
    }

    @Test func aValueIsNeverMarkup() throws {
        let site = try Sandbox.withPage("title: Home")
        try site.execute(
            "DELETE FROM expenses WHERE id > 1; UPDATE expenses SET name = '<b>*x*</b>'")
        try site.write("---\neach: name\n---\nPaid {{value}}.", to: "content/p.md")
        try site.run("build")
        #expect(try site.read("public/p/b-x-b.html").contains("Paid &lt;b&gt;*x*&lt;/b&gt;."))
    }

    @Test func readsGitHubsExtensionsAndLeavesOutRawHTML() throws {
        let site = try Sandbox.withPage(
            "title: Home", "|a|\n|-|\n|b|\n\n- [x] c[^1]\n\n<marquee>\n\n[^1]: d\n")
        let messages = try site.run("build").messages
        #expect(messages.contains("content/index.md:10:1: warning: raw HTML is left out"))
        let html = try site.read("public/index.html")
        for piece in ["<td>b</td>", "type=\"checkbox\"", "class=\"footnotes\""] {
            #expect(html.contains(piece))
        }
        #expect(!html.contains("marquee"))
    }

    @Test(arguments: ["chrat", "chart by: month"])
    func warnsOfAFenceThatIsNearlyABlock(info: String) throws {
        let messages = try Sandbox.withPage("title: Home", block(info)).run("build").messages
        #expect(messages.contains("there is no block '\(info)', so this shows as code"))
    }

    @Test(arguments: ["![a](data:image/svg+xml;base64,AAAA)", "[a](FILE:///r.pdf)"])
    func warnsOfAnAddressThatIsLeftOut(link: String) throws {
        let site = try Sandbox.withPage("title: Home", link)
        #expect(try site.run("build").messages.contains("an address of this kind is left out"))
        let emptyAddress = link.hasPrefix("!") ? #"<img src="" alt="a""# : #"<a href="">a</a>"#
        #expect(try site.read("public/index.html").contains(emptyAddress))
    }

    @Test func anAddressThatLooksLikeAMarkerIsABrokenLink() throws {
        let messages = try Sandbox.withPage("title: Home", "[a](%FF9:x)").failure("build")
        #expect(messages.contains("index.md:4:5: error:"))
    }
}
