import Markup
import Support
import Testing

@testable import Pages
@testable import TestSupport

struct WordsTests {
    private static let polish = #"""
        language: pl
        plurals: {one: "1", few: '(\d*[02-9])?[2-4]', many: '\d+'}
        common:
          rows: {one: "{count} wiersz", few: "{count} wiersze", many: "{count} wierszy", other: x}
        theme:
          range: "Do {last} od {first} {not a gap}"
          filter: {search: "Szukaj <b> & \"it's\""}
        pages: {Overview: "Przegląd: #1", All expenses: "[Wszystko]"}
        script: {copied: "</script>"}
        unlock: {wrong: Złe hasło}
        """#

    private let words: Words

    init() throws {
        words = try Words(SourceFile(name: "pl.yml", text: Self.polish))
    }

    private func render(_ template: String, with values: TemplateValue = [:]) throws -> String {
        let parsed = try Template(SourceFile(name: "a.mustache", text: template))
        let inlined = try PhraseInliner(phrase: words.phrase).inline(into: parsed)
        let html = try TemplateSet(["a": inlined]).render("a", with: values)
        return String(decoding: html.bytes, as: UTF8.self)
    }

    @Test(arguments: [
        (1, "wiersz"), (2, "wiersze"), (5, "wierszy"), (12, "wierszy"), (21, "wierszy"),
        (22, "wiersze"), (0, "wierszy"),
    ])
    func aNumberChoosesItsPluralForm(count: Int, noun: String) {
        #expect(words["rows", for: count, ["count": "\(count)"]] == "\(count) \(noun)")
    }

    @Test func valuesGoWhereTheSentenceHasThemAndAreNotReadAgain() {
        #expect(words["range", ["first": "{last}", "last": "9"]] == "Do 9 od {last} {not a gap}")
    }

    @Test func aTemplateGetsWordsAndValuesAsText() throws {
        #expect(try render("{{words.filter.search}}") == "Szukaj &lt;b&gt; &amp; &quot;it's&quot;")
        let values: TemplateValue = ["first": .text("<1>"), "span": ["last": .text("9")]]
        #expect(
            try render("{{#span}}{{words.range}}{{/span}}", with: values)
                == "Do 9 od &lt;1&gt; {not a gap}")
    }

    @Test func anUnknownWordIsAnErrorWithItsPlace() {
        let message = complaint { _ in _ = try render("\n {{words.rnage}}") }
        #expect(message.hasPrefix("a.mustache:2:2: error: there is no word 'rnage'"))
        #expect(message.hasSuffix("did you mean 'range'?"))
    }

    @Test func aScriptGetsItsOwnSectionAndCannotBeEndedByIt() throws {
        let declaration = try words.declaration(for: .page)
        #expect(declaration.contains(#""copied":"\u003c/script>""#))
        #expect(declaration.contains(#""few":"{count} wiersze""#))
        #expect(!declaration.contains("hasło") && !declaration.contains("Szukaj"))
    }

    @Test func aBuiltInPageIsTranslatedIntoValidYAMLAndMarkdown() {
        let page = "---\ntitle: Overview\n---\ntitle: Mine\n[All expenses](expenses.md)\n"
        let translated = BuiltInPageTranslator(words).translate(SourceFile(name: "a", text: page))
        #expect(
            translated.whole.text
                == "---\ntitle: \"Przegląd: #1\"\n---\ntitle: Mine\n[\\[Wszystko\\]](expenses.md)\n"
        )
    }
}
