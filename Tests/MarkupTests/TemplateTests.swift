import Markup
import Support
import Testing

@testable import TestSupport

@Suite struct TemplateTests {
    private func render(_ text: String) throws -> String {
        let sources = [
            "page": text, "item": "<li>{{name}}</li>\n", "layout": "[{{$main}}empty{{/main}}]",
        ]
        let templates = try sources.mapValues { try Template(SourceFile(name: "page", text: $0)) }
        let values: TemplateValue = [
            "total": .text("<5 & 'x'>"), "none": .null, "page": ["title": .text("T")],
            "items": .list([["name": .text("a")], ["name": .text("b")]]),
        ]
        return String(
            decoding: try TemplateSet(templates).render("page", with: values).bytes, as: UTF8.self)
    }

    @Test(arguments: [
        ("{{total}}", "&lt;5 &amp; &#39;x&#39;&gt;"), ("{{{total}}}", "<5 & 'x'>"),
        ("{{page.title}}{{none.title}}{{^none}}!{{/none}}", "T!"),
        ("{{#items}}\n  {{>item}}\n{{/items}}\n", "  <li>a</li>\n  <li>b</li>\n"),
        ("{{<layout}}{{$main}}{{page.title}}{{/main}}{{/layout}}{{>layout}}", "[T][empty]"),
        ("{{=<% %>=}}<%page.title%>{{x}}<%! note %>", "T{{x}}"),
    ])
    func renders(template: String, expected: String) throws {
        #expect(try render(template) == expected)
    }

    @Test(arguments: [
        ("a\n {{totl}}", ["page:2:2: error:", "did you mean 'total'?"]),
        ("{{page.titel}}", ["did you mean 'title'?"]),
        ("{{#itms}}{{/itms}}", ["did you mean 'items'?"]),
        ("{{>itm}}", ["there is no template 'itm'", "did you mean 'item'?"]),
        ("{{#items}}", ["page:1:1:", "add {{/items}}"]),
        ("{{#items}}{{/page}}", ["page:1:11:", "close 'items' first"]),
        ("{{total", ["never closed"]), ("{{=x=}}", ["two delimiters"]),
        ("{{>page}}", ["limit of 100", "include itself"]),
        (String(repeating: "{{#page}}", count: 101), ["limit of 100"]),
    ])
    func refuses(template: String, phrases: [String]) {
        let message = complaint { _ in _ = try render(template) }
        for phrase in phrases { #expect(message.contains(phrase)) }
    }

    @Test func aSiteOverridesOneFileOfTheTheme() throws {
        let site = try Sandbox.withPage("title: All", block("summary"))
        try site.write("<p>Sum: {{total}}</p>", to: "templates/blocks/summary.mustache")
        #expect(try site.built().contains("Sum: $3,733.05"))
        try site.write("<p>{{totl}}</p>", to: "templates/blocks/summary.mustache")
        #expect(try site.failure("build").contains("templates/blocks/summary.mustache:1:4: error:"))
    }
}
