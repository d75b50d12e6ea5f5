import Ledger
import Markup
import Reports
import Support

/// A fenced block as it was written: its own options, and the keys that every block has.
struct BlockDefinition: Sendable {
    private static let commonKeys = ["title", "skipEmpty"] + SelectionDefinition.narrowingKeys

    private(set) var block: any Block
    let span: SourceSpan
    let title: SourceText?
    private(set) var selection = SelectionDefinition()
    private(set) var compare: Baseline.Basis?
    /// Whether whole periods are compared, even if the data covers only a part of one.
    private(set) var comparesWhole = false
    private(set) var skipsEmpty = false

    /// A block that a page gets without spelling it out.
    init(_ block: any Block, title: SourceText? = nil, at span: SourceSpan) {
        self.block = block
        self.title = title
        self.span = span
    }

    /// Throws if the body is not YAML keys and values. Other faults are logged.
    init(fence: SourceText, body: SourceSpan, log: DiagnosticLog) throws {
        guard let type = BlockTypes.all.first(where: { $0.name == fence.text }) else {
            throw Diagnostic.unknown("block", fence.text, among: BlockTypes.names, at: fence.span)
        }
        let keys = try Keys(
            YAMLParser.parse(body), known: Self.commonKeys + type.keys,
            needingValues: ["predicate"], log: log)
        span = fence.span
        block = type.init(keys)
        title = keys.read("title") { try $0.text() }
        selection = SelectionDefinition(keys)
        compare = keys.read("compare") { try $0.choice("comparison") }
        comparesWhole =
            keys.read("whole") { node in
                guard keys["compare"] != nil else {
                    throw Diagnostic("there is no 'compare' for this 'whole'", at: node.span)
                }
                return try node.flag()
            } ?? false
        skipsEmpty = keys.read("skipEmpty") { try $0.flag() } ?? block.isExtract
    }

    var name: String { type(of: block).name }

    /// Whether the block's rows are among the page's.
    var staysWithinPage: Bool { selection.kind == nil && selection.period == nil }

    /// Whether the block needs rows other than its page's.
    var looksBeyondPage: Bool { !staysWithinPage || compare != nil || block.looksBeyondOwnRows }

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
