import Ledger
import Markup
import Query
import Reports
import Support

/// Plans the pages that one Markdown file gives: one, or with `each` a list and one for each group.
struct PagePlanner: Sendable {
    let definition: PageDefinition
    /// The site's, with the page's own variables and calendar.
    let scope: Scope
    var context: ReportContext
    let namer: PageNamer
    let words: Words
    /// An owner who has dropped the months must not find their figures on another built-in page.
    var mayStepBack = true

    init(
        _ definition: PageDefinition, scope: Scope, context: ReportContext, namer: PageNamer,
        words: Words
    ) {
        var scope = scope
        scope.calendar.yearStart = definition.yearStart ?? scope.calendar.yearStart
        scope.calendar.monthStart = definition.monthStart ?? scope.calendar.monthStart
        scope.variables.merge(definition.variables) { _, own in own }
        var context = context
        context.calendar = scope.calendar

        self.definition = definition
        self.scope = scope
        self.context = context
        self.namer = namer
        self.words = words
    }

    /// Where a block that the file does not spell out counts as written.
    var impliedSpan: SourceSpan { definition.each?.span ?? definition.file.span(0..<0) }

    /// The first page is the one for the menu. There is none if it is empty and asks to be skipped.
    /// Logs every fault before it throws.
    func pages(startingFrom base: Selection) throws -> [PagePlan] {
        guard !definition.isBuiltIn || survivesHiding else { return [] }
        let selection = try definition.selection.applied(to: base, in: scope)
        if let each = definition.each {
            return try EachPlanner(each, of: selection, planner: self).pages()
        }
        let rows = try selection.rows(in: context)
        let page = try page(at: definition.path, selection: selection, rows: rows, in: scope)
        return try definition.skipsEmpty && !page.hasSomethingToShow() ? [] : [page]
    }

    /// A page that shows the file's own body, or else `blocks` alone.
    func page(
        at path: String, selection: Selection, rows: [Row], in scope: Scope,
        of group: Figure? = nil, showing blocks: [BlockDefinition]? = nil
    ) throws -> PagePlan {
        let written = blocks?.map(PagePart.block) ?? body
        let parts = scope.log.attempt {
            try scope.log.attemptAll(written) { part in
                try part.mapBlock { try BlockPlan($0, on: selection, in: scope) }
            }
        }
        var figures = PageFigures(
            of: RowFigures(rows: rows, selection: selection, context: context),
            variables: self.scope.variables,
            group: group ?? definition.each.map { _ in .value(.text(""), nil) })
        let isList = blocks != nil
        let names = valueNames(in: written, isList: isList)
        // A value may need a group's own period or `$value`, which their list has not.
        try figures.add(definition.values, wanted: isList ? names : nil, in: scope)
        _ = try scope.log.attemptAll(names) { try figures.figure(named: $0) }
        guard let parts else { throw ReportedFailure() }
        return PagePlan(
            path: path, definition: definition, rows: rows, selection: selection, context: context,
            parts: parts.compactMap(\.self), figures: figures)
    }

    /// Every `{{name}}` that a page shows.
    private func valueNames(in parts: [PagePart<BlockDefinition>], isList: Bool) -> [SourceText] {
        var headings = [definition.title, definition.description].compactMap(\.self)
        if isList { headings.removeAll(where: PageText.holdsGroupValue) }
        var names = parts.compactMap(\.valueName)
        for heading in headings + parts.compactMap(\.block?.title)
        where heading.text.utf8.contains(UInt8(ascii: "{")) {
            _ = MarkdownDocument.replacingValues(heading.text) { name, _ in
                names.append(SourceText(name, at: heading.span))
                return []
            }
        }
        return names
    }

    /// The file's parts, and then the default blocks if it asks for those.
    private var body: [PagePart<BlockDefinition>] {
        let own = definition.isBuiltIn ? fitted(definition.parts) : definition.parts
        return own + fitted(defaultBlocks.map(PagePart.block))
    }

    private func fitted(
        _ parts: [PagePart<BlockDefinition>]
    ) -> [PagePart<BlockDefinition>] {
        parts.compactMap { part in part.mapBlock { $0.fitted(to: scope.ledger) } }
    }

    /// Whether anything is left of the page without the hidden fields.
    private var survivesHiding: Bool {
        let hidden = scope.ledger.hiddenFields
        guard !hidden.isEmpty else { return true }
        // The page is known to be sound, so what fails here names a hidden field.
        var trial = scope
        trial.log = DiagnosticLog()
        let canSelect = (try? definition.selection.applied(to: Selection(), in: trial)) != nil
        return canSelect && !hidden.holds(definition.each)
            && definition.blocks.contains { $0.fitted(to: scope.ledger) != nil }
    }

    /// What a page with a selection and no block shows after its text.
    private var defaultBlocks: [BlockDefinition] {
        guard definition.hasSelection, definition.blocks.isEmpty else { return [] }
        let byMonth = AxisOptions(by: SourceText("month", at: impliedSpan))
        let byCategory = AxisOptions(by: SourceText("category", at: impliedSpan), top: 20)
        let blocks: [any Block] = [
            SummaryBlock(), ChartBlock(axes: byMonth), ChartBlock(axes: byCategory),
            ExpensesBlock(),
        ]
        return blocks.map { BlockDefinition($0, at: impliedSpan) }
    }
}
