import Ledger
import Markup
import Reports
import Support

/// A fenced block as it was written: its own options, and the keys that every block has.
struct BlockDefinition: Sendable {
    enum Width: String, CaseIterable, Sendable {
        case full, half, third
    }

    private static let commonKeys =
        ["title", "skipEmpty", "template", "width"] + SelectionDefinition.narrowingKeys

    private(set) var block: any Block
    let title: SourceText?
    let narrowing: Narrowing
    /// The site's own, in place of the block's.
    private(set) var template: SourceText?
    private(set) var width = Width.full
    private(set) var skipsEmpty = false

    /// A block that a page gets without spelling it out.
    init(_ block: any Block, title: SourceText? = nil, at span: SourceSpan) {
        self.block = block
        self.title = title
        narrowing = Narrowing(at: span)
    }

    /// Throws if the body is not YAML keys and values. Other faults are logged.
    init(fence: SourceText, body: SourceSpan, log: DiagnosticLog) throws {
        guard let type = BlockTypes.all.first(where: { $0.name == fence.text }) else {
            throw Diagnostic.unknown("block", fence.text, among: BlockTypes.names, at: fence.span)
        }
        let keys = try Keys(
            YAMLParser.parse(body), known: Self.commonKeys + type.keys,
            needingValues: ["predicate"], log: log)
        block = type.init(keys)
        title = keys.read("title") { try $0.text() }
        narrowing = Narrowing(keys, at: fence.span)
        template = keys.read("template") { try $0.word() }
        width = keys.read("width") { try $0.choice("width") } ?? .full
        skipsEmpty = keys.read("skipEmpty") { try $0.flag() } ?? block.isExtract
    }

    var name: String { type(of: block).name }

    var span: SourceSpan { narrowing.span }
    var selection: SelectionDefinition { narrowing.selection }
    var templateName: String? { template?.text.replacing(Theme.templateSuffix, with: "") }

    /// Whether the block needs rows other than its page's.
    var looksBeyondPage: Bool { narrowing.looksBeyondPage || block.looksBeyondOwnRows }

    /// Whether the block lists every row of the page, which gives the page its filter.
    var listsWholePage: Bool { block.filterRole == .listsRows && !selection.choosesRows }

    /// Nil if nothing is left of the block without the hidden fields.
    func fitted(to ledger: Ledger) -> BlockDefinition? {
        guard let remainder = block.fitted(to: ledger) else { return nil }
        var definition = self
        definition.block = remainder
        return definition
    }
}
