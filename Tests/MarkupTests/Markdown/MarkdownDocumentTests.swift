import Markup
import Support
import Testing

struct MarkdownDocumentTests {
    private let log = DiagnosticLog()

    /// The HTML, with each gap described between square brackets.
    private func outline(_ markdown: String) throws -> String {
        let source = SourceFile(name: "a.md", text: markdown).whole
        let document = try MarkdownDocument(source, blockNames: ["chart"], log: log)
        let parts = document.parts.map { part in
            switch part {
            case .html(let html): String(decoding: html.bytes, as: UTF8.self)
            case .value(let name): "[value \(name.text)]"
            case .link(let attribute, let target): "[\(attribute) \(target.text)]"
            case .block(let name, let body): "[\(name.text) \(Self.describe(body))]"
            }
        }
        return parts.joined().trimmed
    }

    private static func describe(_ body: SourceSpan) -> String {
        let text = body.file.span(body.bytes.drop(while: \.isSpace).indices)
        return "at line \(text.position.line): \(text.text.trimmed)"
    }

    @Test(arguments: [
        ("{{ total }} `{{total}}` {{open", "<p>[value total] <code>{{total}}</code> {{open</p>"),
        ("[a](b.md) ![c](d.png)", #"<p><a[href b.md]>a</a> <img[src d.png] alt="c" /></p>"#),
        ("[a](#top) [b](mailto:c)", ##"<p><a href="#top">a</a> <a href="mailto:c">b</a></p>"##),
        ("\n```Chart\nby: month\n```", "[chart at line 3: by: month]"),
        ("```sql\nx\n```", "<pre><code class=\"language-sql\">x\n</code></pre>"),
        (#"a href="%FF0%FF" <!-- b -->"#, "<p>a href=&quot;%FF0%FF&quot; </p>"),
    ])
    func findsTheGaps(markdown: String, expected: String) throws {
        #expect(try outline(markdown) == expected)
        #expect(log.text() == "")
    }

    @Test func aBlockInAQuotationKeepsItsLineNumbers() throws {
        let outline = try outline("> ```chart\n> by: month\n> ```")
        #expect(outline == "<blockquote>\n[chart at line 2: by: month]\n</blockquote>")
    }

    @Test func anImageFromElsewhereIsAWarning() throws {
        _ = try outline("\n![a](https://example.com/a.png)")
        let warning = """
            2:6: this image will not load, since no request leaves the site; keep it in content/
            """
        #expect(log.diagnostics.map(\.summary) == [warning])
    }
}
