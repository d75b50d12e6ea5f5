import Ledger
import Query
import Reports
import Support

/// Plans the page that one Markdown file gives. `PagePlanner+Each` plans those of a file that has `each`.
struct PagePlanner: Sendable {
    let definition: PageDefinition
    let scope: Scope
    let context: ReportContext
    let namer: PageNamer

    init(_ definition: PageDefinition, scope: Scope, context: ReportContext, namer: PageNamer) {
        var (scope, context) = (scope, context)
        scope.calendar.yearStart = definition.yearStart ?? scope.calendar.yearStart
        scope.variables.merge(definition.variables) { $1 }
        self.definition = definition
        self.scope = scope
        self.namer = namer
        context.calendar = scope.calendar
        self.context = context
    }

    var path: String { definition.name + ".html" }

    /// The first page is the one for the menu. There is none if it is empty and asks to be skipped.
    func pages(startingFrom base: Selection) throws -> [PagePlan] {
        guard !definition.isBuiltIn || canAdapt else { return [] }
        let selection = try definition.selection.applied(to: base, in: scope)
        if let each = definition.each {
            return try pages(for: Grouping(each, in: scope.ledger), of: selection, at: each.span)
        }
        let page = try page(
            at: path, selection: selection, rows: selection.rows(in: context), in: scope)
        return try definition.skipsEmpty && !page.hasSomethingToShow() ? [] : [page]
    }

    func page(
        at path: String, selection: Selection, rows: [Row], in scope: Scope,
        showing parts: [PageDefinition.Part]? = nil
    )
        throws -> PagePlan
    {
        let planned =
            (parts ?? ownParts
            + defaultBlocks.compactMap { $0.adapted(to: scope.ledger).map { .block($0) } })
            .map { part -> PagePlan.Part? in
                switch part {
                case .html(let html): .html(html)
                case .value(let value): .value(value)
                case .link(let attribute, let target): .link(attribute: attribute, target: target)
                case .block(let block):
                    scope.log.attempt { .block(try BlockPlan(block, on: selection, in: scope)) }
                }
            }
        guard planned.allSatisfy({ $0 != nil }) else { throw ReportedFailure() }
        return PagePlan(
            path: path, definition: definition, selection: selection, rows: rows, context: context,
            parts: planned.compactMap(\.self))
    }

    /// A built-in page does without what is hidden. For a user's page, naming that is an error.
    private var ownParts: [PageDefinition.Part] {
        definition.parts.compactMap { part in
            guard definition.isBuiltIn, case .block(let block) = part else { return part }
            return block.adapted(to: scope.ledger).map { .block($0) }
        }
    }

    /// Whether anything is left of the page without the hidden fields.
    private var canAdapt: Bool {
        guard !scope.ledger.hiddenFields.isEmpty else { return true }
        var trial = scope
        trial.log = DiagnosticLog()
        return (try? definition.selection.applied(to: Selection(), in: trial)) != nil
            && block(.table, by: definition.each?.text).adapted(to: scope.ledger) != nil
            && definition.blocks.contains { $0.adapted(to: scope.ledger) != nil }
    }

    /// What a page with a selection and no block shows after its text.
    private var defaultBlocks: [BlockDefinition] {
        guard definition.hasSelection, definition.blocks.isEmpty else { return [] }
        var categories = block(.chart, by: "category")
        categories.top = 20
        return [block(.summary), block(.chart, by: "month"), categories, block(.expenses)]
    }

    func block(_ name: BlockDefinition.Name, by grouping: String? = nil) -> BlockDefinition {
        var block = BlockDefinition(name, at: definition.each?.span ?? definition.file.span(0..<0))
        block.by = grouping.map { SourceText($0, at: block.span) }
        return block
    }
}
