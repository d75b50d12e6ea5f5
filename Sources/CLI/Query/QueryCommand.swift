import Ledger
import Markup
import Pages
import Query
import Reports
import Site
import Support

extension Command {
    static let query = Command(
        name: "query", operands: "[PREDICATE]", operandCount: 0...1,
        summary: "Print the rows, or their totals, that a predicate selects",
        examples: [
            "expense-site query 'amount > 100' --period 'last month' --sort 'amount desc'",
            "expense-site query 'name == %@' --arg \"Trader Joe's\" --by month",
            "expense-site query --by category --depth 1 --format csv",
        ],
        flags: [
            Flag("arg", "VALUE", repeats: true, help: "a YAML value for the next %@, %K, %f or %d"),
            Flag("period", "PERIOD", help: "such as 2025, 2025-03 or 'past 7 days'"),
            Flag(
                "sort", "SORT", repeats: true, help: "such as 'amount desc' (default: newest first)"
            ),
            Flag("limit", "N", help: "keep the first N rows"),
            Flag(
                "kind", choices: Kind.allCases.map(\.rawValue) + ["all"],
                help: "the kind of row (default: expense)"),
            Flag(
                "by", "GROUP", help: "total by day, week, month, quarter, year, weekday or a field"),
            Flag("depth", "N", help: "cut categories to N levels"),
            Flag("top", "N", help: "keep the first N groups, and fold the rest into Other"),
            Flag(
                "format", choices: QueryFormat.allCases.map(\.rawValue),
                help: "how to print (default: table)"),
        ]
    ) { invocation in
        let format: QueryFormat =
            try invocation.value("format") { try $0.choice("format") } ?? .table
        let grouping = try QueryGrouping(invocation)
        var definition = try selection(from: invocation)
        // Without a limit the order of the rows makes no difference to their groups, so the sort is for those.
        let groupSort =
            grouping != nil && definition.limit == nil ? definition.sort.take() ?? [] : []
        if grouping != nil, let limit = definition.limit, !invocation.has("sort") {
            invocation.log.advise(
                "these are the groups of the newest \(limit.counted("row"))",
                hint: "for the largest groups, use --top")
        }
        let site = try invocation.site()
        let ledger = try site.readRows().ledger

        var base = Selection()
        if let kind = invocation.text("kind") { base.kind = Kind(rawValue: kind.text) }
        let selection = try definition.applied(to: base, in: site.scope(over: ledger))
        let context = site.reportContext(over: ledger)
        let rows = try selection.rows(in: context)
        let answer: QueryAnswer
        if let axis = try grouping?.axis(sortedBy: groupSort, in: ledger) {
            answer = QueryAnswer(
                groups: try Breakdown(rows, by: axis, in: context),
                isOneKind: selection.kind != nil, in: context)
        } else {
            answer = QueryAnswer(
                rows: context.sorter.sorted(rows, by: selection.sort),
                isOneKind: selection.kind != nil, in: ledger)
        }

        try answer.write(as: format, to: invocation.environment.output)
    }

    private static func selection(from invocation: Invocation) throws -> SelectionDefinition {
        var definition = SelectionDefinition()
        definition.limit = try invocation.value("limit") { try $0.integer() }
        definition.period = try invocation.text("period").map(PeriodSyntax.init)
        definition.sort = try invocation.texts("sort").flatMap(WrittenSortKey.list)
        let arguments = try invocation.texts("arg").map { source in
            // YAML would find no value in these, and so give nil.
            let isText = source.text.trimmed.first ?? "#" == "#" || source.text.trimmed == "---"
            return isText
                ? Argument.scalar(source, isQuoted: true)
                : try YAMLParser.parse(source.span).argument()
        }
        let predicate = SourceText(invocation.operands.first ?? "TRUEPREDICATE", named: "predicate")
        definition.predicate = try WrittenPredicate(
            .format(predicate), arguments: arguments, at: predicate.span)
        return definition
    }
}

/// The flags that turn rows into groups.
private struct QueryGrouping {
    private static let strayDepth = UsageError("--depth needs --by category")

    private let by: SourceText
    private let depth: Int?
    private let top: Int?

    /// Nil without `--by`.
    init?(_ invocation: Invocation) throws {
        depth = try invocation.value("depth") { try $0.integer() }
        top = try invocation.value("top") { try $0.integer() }
        let by = invocation.text("by")
        if depth != nil, by == nil { throw Self.strayDepth }
        if top != nil, by == nil {
            throw UsageError("--top needs --by", hint: "to keep the first rows, use --limit")
        }
        guard let by else { return nil }
        self.by = by
    }

    func axis(sortedBy keys: [WrittenSortKey], in ledger: Ledger) throws -> Axis {
        var axis = Axis(try Grouping(by, in: ledger), depth: depth, at: by.span)
        guard depth == nil || axis.grouping == .field(.category) else { throw Self.strayDepth }
        axis.top = top
        axis.order = try keys.map { try GroupOrder($0, by: by.text) }
        return axis
    }
}
