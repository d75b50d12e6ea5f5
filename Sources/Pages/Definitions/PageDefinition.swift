import Ledger
import Markup
import Query
import Support

/// A Markdown report: its front matter, its text and its blocks.
package struct PageDefinition: Sendable {
    /// What `{{name}}` can stand for in a page's text.
    package enum TextValue: String, CaseIterable, Sendable {
        case total, count, average, monthlyAverage, period, value, today
    }

    package enum Part: Sendable {
        case html(HTML)
        case value(TextValue)
        case link(attribute: String, target: SourceText)
        case block(BlockDefinition)
    }

    static let keys =
        [
            "title", "description", "order", "nav", "draft", "template", "yearStarts", "skipEmpty",
            "within",
        ]
        + SelectionDefinition.narrowingKeys + ["variables", "each", "sort", "limit"]

    /// The path below `content/` without its extension, such as `tax/2025`.
    package let name: String
    package let file: SourceFile
    package let isBuiltIn: Bool
    package let title: SourceText?
    package let description: SourceText?
    package let order: Int?
    package let isInMenu: Bool
    package let isDraft: Bool
    package let skipsEmpty: Bool
    package let template: SourceText?
    package let yearStart: YearStart?
    package let variables: [String: Argument]
    /// The page whose rows this one starts from.
    package let within: SourceText?
    package let each: SourceText?
    package private(set) var selection: SelectionDefinition
    package let parts: [Part]

    /// Throws if the page cannot be read at all. Other faults are logged.
    package init(name: String, file: SourceFile, isBuiltIn: Bool = false, log: DiagnosticLog) throws
    {
        self.name = name
        self.file = file
        self.isBuiltIn = isBuiltIn
        let (frontMatter, body) = try FrontMatter.split(file, keys: Self.keys, log: log)
        let keys = try Keys(YAMLParser.parse(frontMatter), known: Self.keys, log: log)
        title = keys.read("title") { try $0.text() }
        description = keys.read("description") { try $0.text() }
        order = keys.read("order") { try $0.integer(from: .min) }
        isInMenu = keys.read("nav") { try $0.flag() } ?? true
        isDraft = keys.read("draft") { try $0.flag() } ?? false
        skipsEmpty = keys.read("skipEmpty") { try $0.flag() } ?? false
        template = keys.read("template") { try $0.word() }
        yearStart = keys.read("yearStarts") { try $0.yearStart() }
        variables = keys.read("variables") { try $0.variables() } ?? [:]
        within = keys.read("within") { try $0.text() }
        each = keys.read("each") { try $0.word() }
        selection = SelectionDefinition(keys)
        selection.sort = keys.sort()
        selection.limit = keys.read("limit") { try $0.integer() }

        let hasEach = keys["each"] != nil
        func value(_ name: SourceText) throws -> TextValue {
            let value: TextValue = try name.choice("value")
            guard hasEach || value != .value else {
                throw Diagnostic("{{value}} exists only on a page that has 'each'", at: name.span)
            }
            return value
        }
        let blockNames = BlockDefinition.Name.allCases.map(\.rawValue)
        parts = try MarkdownDocument(body, blockNames: blockNames, log: log).parts.compactMap {
            part in
            switch part {
            case .html(let html): .html(html)
            case .value(let name): log.attempt { .value(try value(name)) }
            case .link(let attribute, let target): .link(attribute: attribute, target: target)
            case .block(let name, let body):
                log.attempt { .block(try BlockDefinition(name, body: body, log: log)) }
            }
        }
        for text in ([title, description] + blocks.map(\.title)).compactMap(\.self) {
            _ = MarkdownDocument.splitValues(text.text) { name, _ in
                log.attempt { try value(SourceText(name, at: text.span)) }
                return []
            }
        }
    }

    package var blocks: [BlockDefinition] {
        parts.compactMap { if case .block(let block) = $0 { block } else { nil } }
    }

    package var templateName: String? { template?.text.replacing(".mustache", with: "") }

    /// Whether the front matter says anything about rows.
    package var hasSelection: Bool {
        selection.choosesRows || selection.sort != nil || selection.limit != nil || each != nil
            || within != nil
    }
}
