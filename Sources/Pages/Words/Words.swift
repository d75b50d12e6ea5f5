import Markup
import Support

/// Every word of the theme in one language. `resources/words/en.yml` explains the catalogue.
///
///     words["comparedWith", ["dates": "March 2025"]]      // Compared with March 2025.
///     words["rowCount.expense", for: 2, ["count": "2"]]   // 2 expenses
///
/// A key that the catalogue lacks comes back as itself. A test holds the two together.
package struct Words: Sendable {
    /// The scripts that have a section of the catalogue to themselves.
    enum Script: String {
        case page = "script"
        case unlock
    }

    /// Sites' own templates may still use these.
    private static let formerKeys = [
        "summaryTotal.expense": "spent", "summaryTotal.income": "received",
        "summaryTotal.transfer": "moved",
    ]

    /// Such as `en`.
    let language: String
    private let plurals: PluralRules
    private var common: [String: WordEntry]
    private var theme: [String: WordEntry]
    private var scripts: [Script: [String: WordEntry]]
    /// The text of the built-in pages, by its English.
    private(set) var pageTexts: [String: String]

    /// Throws if the file is not a catalogue.
    package init(_ file: SourceFile) throws {
        var sections: [String: YAMLNode] = [:]
        for entry in try YAMLParser.parse(file.whole).entries() {
            sections[entry.key.text] = entry.value
        }
        func section(_ name: String) throws -> YAMLNode {
            guard let node = sections[name] else {
                throw Diagnostic("\(file.name) has no \(name.quoted)")
            }
            return node
        }
        func entries(_ name: String) throws -> [String: WordEntry] {
            try WordEntry.all(in: section(name))
        }

        language = try section("language").word().text
        plurals = try PluralRules(section("plurals"))
        common = try entries("common")
        theme = try entries("theme").merging(common) { own, _ in own }
        scripts = [
            .page: try entries(Script.page.rawValue), .unlock: try entries(Script.unlock.rawValue),
        ]
        pageTexts = try entries("pages").mapValues(\.otherForm.written)
    }

    /// With the settings' `words` in place of the catalogue's. Logs every fault before it throws.
    package func replacing(_ own: YAMLNode?, log: DiagnosticLog) throws -> Words {
        guard let own else { return self }
        var words = self
        _ = try log.attemptAll(own.entries()) { member in
            let alone = try WordEntry.all(of: member, prefix: "")
            for (key, entry) in alone.sorted(by: { $0.key < $1.key }) {
                try words.replace(key, with: entry, at: member.key.span)
            }
        }
        return words
    }

    private mutating func replace(_ key: String, with entry: WordEntry, at span: SourceSpan) throws
    {
        let sections = [theme] + scripts.values
        let former = sections.compactMap { $0[key] }
        guard !former.isEmpty || pageTexts[key] != nil else {
            throw Diagnostic.unknown(
                "word", key, among: Set(sections.flatMap(\.keys) + pageTexts.keys).sorted(),
                at: span)
        }
        let gaps = Set(former.flatMap(\.gaps))
        if let stray = entry.gaps.first(where: { !gaps.contains($0) }) {
            let known = gaps.sorted().map { "{\($0)}" }.joined(separator: ", ")
            throw Diagnostic(
                "\(key.quoted) has no {\(stray)}", at: span,
                hint: gaps.isEmpty ? nil : "it has \(known)")
        }
        if theme[key] != nil { theme[key] = entry }
        if common[key] != nil { common[key] = entry }
        for script in scripts.keys where scripts[script]?[key] != nil {
            scripts[script]?[key] = entry
        }
        if pageTexts[key] != nil { pageTexts[key] = entry.otherForm.written }
    }

    subscript(key: String, values: [String: String] = [:]) -> String {
        theme[key]?.otherForm.filled(with: values) ?? key
    }

    /// An entry in the plural form that `count` takes.
    subscript(key: String, for count: Int, values: [String: String] = [:]) -> String {
        theme[key]?.form(plurals.category(of: count)).filled(with: values) ?? key
    }

    /// Nil for a key that is made from a user's own name, such as that of a field.
    func ifKnown(_ key: String) -> String? { theme[key]?.otherForm.written }

    /// What a template's `{{words.key}}` stands for. Nil for any other variable.
    func phrase(forVariable variable: SourceText) throws -> Phrase? {
        let prefix = "words."
        guard variable.text.hasPrefix(prefix) else { return nil }
        let key = String(variable.text.dropFirst(prefix.count))
        if key == "language" { return Phrase(language) }
        guard let entry = theme[Self.formerKeys[key] ?? key] else {
            throw Diagnostic.unknown("word", key, among: theme.keys.sorted(), at: variable.span)
        }
        return entry.otherForm
    }

    /// The entries that a script can ask for, as the constant that `templates/words.js` reads.
    func declaration(for script: Script) throws -> String {
        struct Catalogue: Encodable {
            let language: String
            let entries: [String: WordEntry]
        }
        let entries = common.merging(scripts[script] ?? [:]) { _, own in own }
        let json = try Catalogue(language: language, entries: entries).scriptSafeJSON()
        return "const themeWords = \(String(decoding: json, as: UTF8.self));\n"
    }
}
