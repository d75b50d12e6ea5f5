import Markup
import Publishing
import Support
import Testing

@testable import TestSupport

/// A language must be one file, so a site built with another catalogue may hold no English.
struct CatalogueTests {
    /// Names and categories without Latin letters, with something for every block to show.
    private static let rows = [
        "nil 7 Ларёк Еда", "2024-03-05 9 Кино Отдых", "2024-07-02 6 Газета Отдых",
        "2024-08-02 6 Газета Отдых", "2024-09-02 6 Газета Отдых", "2024-11-20 10 Фильмы Отдых",
        "2024-12-20 10 Фильмы Отдых", "2025-01-20 10 Фильмы Отдых", "2025-02-20 12 Фильмы Отдых",
        "2025-01-05 1790 Рынок Еда", "2025-02-06 -12 nil nil", "2025-03-02 250 Рынок Еда:Овощи",
        "2025-03-03 90 Гараж Авто", "2025-02-25 2000 Работа Плата income",
        "2025-02-26 700 Банк Счёт transfer",
    ]
    private static let settings = """
        title: Расходы
        locale: ru_RU
        currency: RUB
        rules: [{if: name == 'Гараж', set: {isBusiness: true, tags: поездка}}]
        budgets:
          - {category: Еда, amount: 310}
          - {category: Авто, amount: 60}
          - {category: Отдых, amount: 500, per: year}
        """
    private static let blocks = [
        block("summary", "kind: income", "compare: previous"),
        block("summary", "kind: transfer", "period: 2020"),
        block("chart", "by: weekday", "split: isBusiness"),
        block("chart", "by: tags", "compare: last year", "period: past 30 days"),
        block("table", "by: account", "columns: week", "show: total count average min max share"),
        block("table", "by: name", "top: 1", "period: all"),
        block("expenses", "kind: transfer", "period: all", "fields: date, amount, notes, id"),
        block("expenses"),
    ]

    private static let english = Repository.root / "resources/words/en.yml"

    /// The English catalogue as JSON, with every letter outside the gaps turned into a Cyrillic
    /// one.
    private static func inCyrillic() throws -> SourceFile {
        func json(_ node: YAMLNode, isTranslated: Bool) throws -> String {
            guard case .scalar(let text, _) = node.content else {
                let members = try node.entries().map { entry in
                    let isWords = isTranslated && !["language", "plurals"].contains(entry.key.text)
                    let value = try json(entry.value, isTranslated: isWords)
                    return "\(entry.key.text.jsonQuoted): \(value)"
                }
                return "{" + members.joined(separator: ", ") + "}"
            }
            guard isTranslated else { return text.jsonQuoted }
            return text.replacing(#/\{\w+\}|[A-Za-z]/#) { $0.0.count > 1 ? $0.0 : "ж" }.jsonQuoted
        }
        let root = try YAMLParser.parse(english.readSource(named: "en.yml").whole)
        return SourceFile(name: "xx.yml", text: try json(root, isTranslated: true))
    }

    /// The Latin words that a reader sees or hears.
    private static func latinWords(in html: String) -> Set<String> {
        var texts: [Substring] = []
        let parts = html.split(separator: "<style>").flatMap {
            $0.split(separator: "</style>").suffix(1)
        }
        for piece in parts.flatMap({ $0.split(separator: "<") }) where !piece.hasPrefix("script") {
            let tag = piece.prefix { $0 != ">" }
            texts.append(piece.dropFirst(tag.count))
            guard tag.contains("aria-label") || tag.contains("data-heading") else { continue }
            texts += tag.matches(of: #/(?:aria-label|data-heading)="([^"]*)/#).map(\.1)
        }
        let words = texts.flatMap { text in text.split { !($0.isASCII && $0.isLetter) } }
        return Set(words.map(String.init))
    }

    private func sandbox(settings: String = "") throws -> Sandbox {
        let frontMatter = "---\ntitle: '{{period}}'\nperiod: this month\n---\n"
        return try Sandbox(
            sql: Sandbox.table(Self.rows),
            files: [
                "expense-site.yml": Self.settings + "\n" + settings,
                "content/1.md": frontMatter + "{{total}}\n" + Self.blocks.joined(),
                "content/2.md": "---\ntitle: '{{period}}'\npredicate: FALSEPREDICATE\n---",
            ])
    }

    private func builder() throws -> MemoryBuilder {
        let builder = MemoryBuilder(try sandbox())
        builder.catalogue = try Self.inCyrillic()
        return builder
    }

    @Test func noPageHoldsAWordFromElsewhere() throws {
        let pages = try builder().build().filter { $0.key.hasSuffix(".html") }
        for name in ["index", "budget", "recurring", "cashflow", "business", "months/2025-03"] {
            #expect(pages[name + ".html"]?.contains("жжж") == true)
        }
        for (path, html) in pages { #expect(Self.latinWords(in: html) == [], "\(path)") }
    }

    /// Each text of a catalogue by its key. Plural forms other than `other` differ between languages.
    private static func texts(of language: String) throws -> [String: String] {
        var texts: [String: String] = [:]
        func collect(_ node: YAMLNode, at key: String) throws {
            if case .scalar(let text, _) = node.content { return texts[key] = text }
            for entry in try node.entries() where entry.key.text != "plurals" {
                try collect(entry.value, at: key + "/" + entry.key.text)
            }
        }
        let file = Repository.root / "resources/words/\(language).yml"
        try collect(YAMLParser.parse(file.readSource(named: file.name).whole), at: "")
        return texts
    }

    private static let translations = ["de", "fr", "es", "it", "nl", "pt", "ja"]

    @Test(arguments: translations)
    func aTranslationHasEveryEntryWithItsValues(language: String) throws {
        func gaps(_ texts: [String: String]) -> [String: Set<Substring>] {
            texts.filter { !$0.key.hasSuffix("/one") }.mapValues {
                Set($0.matches(of: #/\{\w+\}/#).map(\.0))
            }
        }
        let (own, english) = (try Self.texts(of: language), try Self.texts(of: "en"))
        #expect(gaps(own) == gaps(english))
        // Languages share some words, but no phrases.
        let copied = own.filter { english[$0.key] == $0.value && !$0.key.hasSuffix("Command") }
            .values
        #expect(
            copied.filter {
                $0.replacing(#/\{\w+\}/#, with: "").matches(of: #/[a-zA-Z]+/#).count > 2
            } == [])
        #expect(copied.count < english.count / 8)
    }

    @Test(arguments: translations)
    func noEnglishIsLeftInASite(language: String) throws {
        func words(in language: String) throws -> Set<String> {
            let text = try Self.texts(of: language).values.joined(separator: " ").replacing(
                #/\{\w+\}/#, with: " ")
            return Self.latinWords(in: "<p>" + text)
        }
        // Short ones are also pieces of the names of months and days.
        let english = try words(in: "en").subtracting(words(in: language)).filter { $0.count > 3 }
        let pages = try MemoryBuilder(sandbox(settings: "language: \(language)")).build().filter {
            $0.key.hasSuffix(".html")
        }
        #expect(pages.count > 20 && english.count > 200)
        for (path, html) in pages {
            #expect(Self.latinWords(in: html).intersection(english) == [], "\(path)")
        }
    }

    @Test func aLockedPageHoldsNoWordFromElsewhere() throws {
        let builder = try builder()
        builder.keys = try SiteKeys.throwaway()
        let html = try #require(builder.build()["index.html"])
        #expect(html.contains("<title>жжжжжж</title>"))
        #expect(Self.latinWords(in: html) == [])
    }

    @Test func theSearchForLatinWordsFindsThem() {
        let html = #"<p class="a" aria-label="Heard">Seen ж</p><script>code</script>"#
        #expect(Self.latinWords(in: html) == ["Heard", "Seen"])
    }

    /// Covers the words that the site above does not reach. A key may end in an interpolated name.
    @Test func everyKeyThatSwiftAsksForIsInTheCatalogue() throws {
        let root = try YAMLParser.parse(Self.english.readSource(named: "en.yml").whole)
        func keys(in node: YAMLNode) throws -> [String] {
            guard case .mapping = node.content else { return [] }
            return try node.entries().flatMap { entry in
                [entry.key.text] + (try keys(in: entry.value)).map { entry.key.text + "." + $0 }
            }
        }
        let sections = try root.entries().filter { ["common", "theme"].contains($0.key.text) }
        let known = Set(try sections.flatMap { try keys(in: $0.value) })

        let folder = Repository.root / "Sources/Pages"
        var asked: Set<String> = []
        for path in try folder.files() {
            let code = try (folder / path).text()
            for piece in ["words[\"", "labels.counted(\""].flatMap({
                code.split(separator: $0).dropFirst()
            }) {
                let key = piece.prefix { $0.isLetter || $0 == "." }
                asked.insert(String(key.hasSuffix(".") ? key.dropLast() : key))
            }
        }
        #expect(asked.count > 30)
        #expect(asked.subtracting(known) == [])
    }
}
