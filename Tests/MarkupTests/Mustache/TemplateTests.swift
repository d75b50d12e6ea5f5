import Markup
import Support
import Testing

@testable import TestSupport

@Suite struct TemplateTests {
    private func templates(page: String) throws -> TemplateSet {
        let sources = [
            "page": page, "item": "<li>{{name}}</li>\n", "layout": "[{{$main}}empty{{/main}}]",
        ]
        return TemplateSet(
            try sources.mapValues { try Template(SourceFile(name: "page", text: $0)) })
    }

    private func render(_ text: String) throws -> String {
        let values: TemplateValue = [
            "total": .text("<5 & 'x'>"), "none": .null, "page": ["title": .text("T")],
            "items": .list([["name": .text("a")], ["name": .text("b")]]),
        ]
        let html = try templates(page: text).render("page", with: values)
        return String(decoding: html.bytes, as: UTF8.self)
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
        ("a\n {{totl}}", "2:2: there is no template value 'totl'; did you mean 'total'?"),
        ("{{page.titel}}", "1:1: there is no template value 'titel'; did you mean 'title'?"),
        ("{{#itms}}{{/itms}}", "1:1: there is no template value 'itms'; did you mean 'items'?"),
        ("{{>itm}}", "1:1: there is no template 'itm'; did you mean 'item'?"),
        ("{{#items}}", "1:1: this section is never closed; add {{/items}}"),
        (
            "{{#items}}{{/page}}",
            "1:11: this closes 'page', which is not the open section; close 'items' first"
        ),
        ("{{total", "1:1: this tag is never closed; end it with }}"),
        ("a{{", "1:2: this tag is never closed; end it with }}"),
        ("{{{total}}", "1:1: this tag is never closed; end it with }}}"),
        ("{{=x=}}", "1:1: give two delimiters, as in {{=<% %>=}}"),
        (
            "{{>page}}",
            """
            1:1: templates are nested deeper than the limit of 100 levels; does a template include \
            itself, or one that leads back to it?
            """
        ),
        (
            String(repeating: "{{#page}}", count: 101),
            "1:901: this template is nested deeper than the limit of 100 levels"
        ),
    ])
    func refuses(template: String, summary: String) {
        let error = #expect(throws: Diagnostic.self) { try render(template) }
        #expect(error?.summary == summary)
    }

    @Test func anOutlineHasItsPartialsAndBlocksFilledIn() throws {
        let page = "{{<layout}}{{$main}}{{^a.b}}{{{c}}}{{/a.b}}{{/main}}{{/layout}}{{d}}"
        let outline = try templates(page: page).outline(of: "page")
        #expect(outline.text == #"["[",["^",["a","b"],[["&",["c"]]]],"]",["",["d"]]]"#)
    }

    @Test func aTemplateListsWhatItIncludes() throws {
        let text = "{{#a}}{{>one}}{{/a}}{{<two}}{{$b}}{{>three}}{{/b}}{{/two}}"
        let template = try Template(SourceFile(name: "page", text: text))
        #expect(template.includes.map(\.text) == ["one", "two", "three"])
    }

    @Test func aSiteOverridesOneFileOfTheTheme() throws {
        let site = try Sandbox.withPage("title: All", block("summary"))
        try site.write("<p>Sum: {{total}}</p>", to: "templates/blocks/summary.mustache")
        #expect(try site.built().contains("Sum: $3,733.05"))
        try site.write("<p>{{totl}}</p>", to: "templates/blocks/summary.mustache")
        #expect(try site.failure("build").contains("templates/blocks/summary.mustache:1:4: error:"))
    }
}
