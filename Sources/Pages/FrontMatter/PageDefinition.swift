import Ledger
import Markup
import Query
import Support

/// A Markdown report as it was written: its front matter, its text and its blocks. Its syntax has
/// been checked, but not yet the fields that it names.
package struct PageDefinition: Sendable {
    private enum Opening: String, CaseIterable {
        case list, latest
    }

    private static let keys =
        [
            "title", "description", "order", "nav", "menu", "draft", "template", "yearStarts",
            "monthStarts",
        ]
        + ["skipEmpty", "within"] + SelectionDefinition.narrowingKeys + [
            "variables", "values", "each", "opens", "sort", "limit",
        ]

    /// The path below `content/` without its extension, such as `tax/2025`.
    package let name: String
    package let file: SourceFile
    /// The partials that it includes.
    package let includedFiles: [SourceFile]
    package let isDraft: Bool
    /// A built-in page does without what `publish` hides. For a user's page, naming that is an
    /// error.
    let isBuiltIn: Bool
    let title: SourceText?
    let description: SourceText?
    let order: Int?
    let isInMenu: Bool
    /// The heading that it stands under there.
    let menuGroup: String?
    let skipsEmpty: Bool
    let template: SourceText?
    let yearStart: YearStart?
    let monthStart: Int?
    let variables: [String: Argument]
    let values: [ValueDefinition]
    /// The page whose rows this one starts from.
    let within: SourceText?
    /// The grouping, each of whose groups gets a page.
    let each: SourceText?
    /// Whether the file's own page is that of the latest group, in place of a list of them.
    let opensLatest: Bool
    let selection: SelectionDefinition
    private(set) var parts: [PagePart<BlockDefinition>]
    /// Those among `parts`.
    private(set) var blocks: [BlockDefinition]

    /// Throws if the page cannot be read at all. Other faults are logged.
    package init(
        name: String, file: SourceFile, isBuiltIn: Bool = false, partials: Partials = Partials(),
        log: DiagnosticLog
    ) throws {
        let frontMatter = try FrontMatter(of: file, keys: Self.keys, log: log)
        let keys = try Keys(
            YAMLParser.parse(frontMatter.yaml), known: Self.keys, needingValues: ["predicate"],
            log: log)
        self.name = name
        self.file = file
        self.isBuiltIn = isBuiltIn
        title = keys.read("title") { try $0.text() }
        description = keys.read("description") { try $0.text() }
        order = keys.read("order") { try $0.word().signedInteger() }
        isInMenu = keys.read("nav") { try $0.flag() } ?? true
        menuGroup = keys.read("menu") { try $0.text().text.normalized }
        isDraft = keys.read("draft") { try $0.flag() } ?? false
        skipsEmpty = keys.read("skipEmpty") { try $0.flag() } ?? false
        template = keys.read("template") { try $0.word() }
        yearStart = keys.read("yearStarts") { try $0.yearStart() }
        monthStart = keys.read("monthStarts") { try $0.monthStart() }
        variables = keys.read("variables") { try $0.variables() } ?? [:]
        within = keys.read("within") { try $0.text() }
        each = keys.read("each") { try $0.word() }

        opensLatest =
            keys.read("opens") { node in
                let opening: Opening = try node.choice("page to open called")
                guard let each = try keys["each"]?.word(),
                    TimeUnit(rawValue: each.text.lowercased()) != nil
                else {
                    throw Diagnostic(
                        "'opens' needs an 'each' that is a unit of time", at: node.span)
                }
                return opening == .latest
            } ?? false
        var selection = SelectionDefinition(keys)
        selection.sort = keys.sort()
        selection.limit = keys.read("limit") { try $0.integer() }
        self.selection = selection

        values =
            keys.read("values") { node in
                try log.attemptAll(node.entries()) { try ValueDefinition($0, log: log) }
            } ?? []
        var reader = BodyReader(partials: partials, log: log)
        parts = try reader.parts(of: frontMatter.body, within: [name])
        blocks = parts.compactMap(\.block)
        includedFiles = reader.includedFiles
    }

    /// Where the page goes in the output.
    var path: String { name + ".html" }

    var showsBalances: Bool { blocks.contains { $0.block.showsBalances } }

    /// Without the blocks that name anyone.
    package func keepingTotalsAlone() -> PageDefinition {
        var page = self
        page.parts = parts.filter {
            $0.block?.block is SummaryBlock || $0.block?.block is ChartBlock
        }
        page.blocks = page.parts.compactMap(\.block)
        return page
    }

    var templateName: String? { template?.text.replacing(Theme.templateSuffix, with: "") }

    /// The templates that it and its blocks may be asking for.
    package var templateNames: [String] {
        blocks.compactMap(\.templateName).flatMap { [$0, "blocks/" + $0] }
            + [templateName].compactMap(\.self)
    }

    /// The path of the page that `within` names.
    package var withinPath: String? {
        within.flatMap { LinkTarget($0.text, from: name).outputPath }
    }

    /// Whether a block or a value needs rows other than the page's.
    var looksBeyondOwnRows: Bool {
        blocks.contains(where: \.looksBeyondPage)
            || values.contains(where: \.narrowing.looksBeyondPage)
    }

    /// Whether the front matter says anything about rows.
    var hasSelection: Bool {
        selection.choosesRows || selection.sort != nil || selection.limit != nil || each != nil
            || within != nil
    }
}
