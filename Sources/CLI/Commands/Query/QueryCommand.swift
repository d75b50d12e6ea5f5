import Ledger
import Markup
import Pages
import Query
import Reports
import Site
import Support

/// `query`: the rows that a page with the same keys would select, or their groups.
struct QueryCommand: Command {
    let name = "query"
    let operands = Operands.optional("PREDICATE")
    let summary = "Print the rows, or their totals, that a predicate selects"
    let examples = [
        "expense-site query 'amount > 100' --period 'last month' --sort 'amount desc'",
        "expense-site query 'name == %@' --arg \"Trader Joe's\" --by month",
        "expense-site query --by category --depth 1 --format csv",
    ]

    let arguments = RepeatedFlag("arg", "VALUE", help: "a YAML value for the next %@, %K, %f or %d")
    let period = TextFlag("period", "PERIOD", help: "such as 2025, 2025-03 or 'past 7 days'")
    let sort = RepeatedFlag("sort", "SORT", help: "such as 'amount desc' (default: newest first)")
    let limit = ValueFlag<Int>("limit", help: "keep the first N rows")
    let kind = ValueFlag(
        "kind", choices: KindChoice.every, help: "the kind of row (default: expense)")
    let groupingFlags = QueryGrouping.Flags()
    let format = ValueFlag(
        "format", choices: QueryPrinter.Format.allCases, help: "how to print (default: table)")

    func run(_ invocation: Invocation) throws {
        var grouping = try QueryGrouping(groupingFlags, in: invocation)
        var definition = try selectionDefinition(from: invocation)
        if grouping != nil {
            if let limit = definition.limit {
                if invocation[sort].isEmpty { adviseOnTop(limit: limit, log: invocation.log) }
            } else {
                // The order of all the rows makes no difference to groups, so it is for those.
                grouping?.sort = definition.sort.take() ?? []
            }
        }

        let site = try SiteLoader(invocation).load()
        let ledger = try Pipeline(site).readRows().ledger
        var base = Selection()
        if let choice = try invocation[kind] { base.kind = choice.kind }
        let selection = try definition.applied(to: base, in: site.scope(over: ledger))
        let context = site.reportContext(over: ledger)
        let answer = try answer(to: selection, grouping: grouping, in: context)

        let printer = QueryPrinter(answer, to: invocation.environment.output)
        try printer.print(as: invocation[format] ?? .table)
    }

    private func selectionDefinition(from invocation: Invocation) throws -> SelectionDefinition {
        var definition = SelectionDefinition()
        definition.limit = try invocation[limit]
        definition.period = try invocation[period].map(PeriodSyntax.init)
        definition.sort = try invocation[sort].flatMap(WrittenSortKey.list)
        let values = try invocation[arguments].map(argument(from:))
        let predicate = SourceText(invocation.operands.first ?? "TRUEPREDICATE", named: "predicate")
        definition.predicate = try WrittenPredicate(
            .format(predicate), arguments: values, at: predicate.span)
        return definition
    }

    private func argument(from source: SourceText) throws -> Argument {
        // YAML would find no value in a blank, a comment or a document marker, and so give nil.
        let text = source.text.trimmed
        if text.isEmpty || text.first == "#" || text == "---" {
            return .scalar(source, isQuoted: true)
        }
        return try YAMLParser.parse(source.span).argument()
    }

    private func adviseOnTop(limit: Int, log: DiagnosticLog) {
        log.advise(
            "these are the groups of the newest \(limit.counted("row"))",
            hint: "for the largest groups, use --top")
    }

    private func answer(
        to selection: Selection, grouping: QueryGrouping?, in context: ReportContext
    ) throws -> any QueryAnswer {
        let rows = try selection.rows(in: context)
        let isOneKind = selection.kind != nil
        guard let grouping else {
            let sorted = context.sorter.sorted(rows, by: selection.sort)
            return RowsAnswer(sorted, isOneKind: isOneKind, in: context.ledger)
        }
        let breakdown = try Breakdown(rows, by: grouping.axis(in: context.ledger), in: context)
        return GroupsAnswer(breakdown, of: rows, isOneKind: isOneKind, in: context)
    }
}
