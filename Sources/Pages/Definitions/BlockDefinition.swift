import Markup
import Query
import Reports
import Support

/// A fenced block of a page, with its keys checked but its field names not yet.
package struct BlockDefinition: Sendable {
    package enum Name: String, CaseIterable, Sendable {
        case summary, chart, table, expenses, budget, recurring, cashflow

        /// The keys of this block, beside those that every block has.
        var keys: [String] {
            switch self {
            case .summary: ["compare"]
            case .chart: ["by", "split", "depth", "top", "type", "cumulative", "compare"]
            case .table: ["by", "columns", "show", "depth", "sort", "top", "compare"]
            case .expenses: ["fields", "sort", "limit"]
            case .budget, .recurring: ["show"]
            case .cashflow: ["by"]
            }
        }
    }

    package enum ChartType: String, CaseIterable, Sendable {
        case bar, line
    }

    /// The part of a budget or recurring block to show.
    package enum Extract: String, CaseIterable, Sendable {
        case all, alerts, rises, due
    }

    static let commonKeys = ["title", "skipEmpty"] + SelectionDefinition.narrowingKeys

    package let name: Name
    package let span: SourceSpan
    package var title: SourceText?
    package var selection = SelectionDefinition()
    package var by: SourceText?
    /// A chart's `split` or a table's `columns`.
    package var across: SourceText?
    package var depth: Int?
    package var top: Int?
    package var compare: Baseline.Basis?
    package var type = ChartType.bar
    package var isCumulative = false
    package var measures: [Measure]?
    package var sort: [WrittenSortKey]?
    package var limit: Int?
    package var fields: [SourceText]?
    package var extract = Extract.all
    package var skipsEmpty = false

    package init(_ name: Name, at span: SourceSpan) {
        self.name = name
        self.span = span
    }

    init(_ fence: SourceText, body: SourceSpan, log: DiagnosticLog) throws {
        self.init(try fence.choice("block"), at: fence.span)
        let keys = try Keys(YAMLParser.parse(body), known: Self.commonKeys + name.keys, log: log)
        title = keys.read("title") { try $0.text() }
        selection = SelectionDefinition(keys)
        by = keys.read("by") { try $0.word() }
        across = keys.read(name == .chart ? "split" : "columns") { try $0.word() }
        depth = keys.read("depth") { try $0.integer() }
        top = keys.read("top") { try $0.integer() }
        compare = keys.read("compare") { try $0.choice("comparison") }
        type = keys.read("type") { try $0.choice("type of chart") } ?? .bar
        isCumulative = keys.read("cumulative") { try $0.flag() } ?? false
        if name == .table {
            measures = keys.words("show", splitBy: ", ")?.compactMap { word in
                log.attempt { try word.choice("measure") }
            }
        } else {
            extract = keys.read("show") { [name] in try Self.extract($0.word(), of: name) } ?? .all
        }
        // An extract is a headline, which is there only when there is news.
        skipsEmpty = keys.read("skipEmpty") { try $0.flag() } ?? (extract != .all)
        sort = keys.sort()
        limit = keys.read("limit") { try $0.integer() }
        fields = keys.words("fields", splitBy: ",")
    }

    /// Whether the block needs rows other than its page's.
    package var looksBeyondPage: Bool {
        selection.kind != nil || selection.period != nil || compare != nil || name == .budget
            || name == .cashflow
    }

    private static func extract(_ word: SourceText, of name: Name) throws -> Extract {
        let known: [Extract] = name == .budget ? [.all, .alerts] : [.all, .rises, .due]
        guard let extract = known.first(where: { $0.rawValue == word.text.lowercased() }) else {
            throw Diagnostic.unknown(
                "part to show called", word.text, among: known.map(\.rawValue), at: word.span)
        }
        return extract
    }
}
