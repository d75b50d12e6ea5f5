import Ledger
import Markup
import Query
import Reports
import Support

/// One HTML page to write, with its rows chosen and its blocks checked.
package struct PagePlan: Sendable {
    package enum Part: Sendable {
        case html(HTML)
        case value(PageDefinition.TextValue)
        case link(attribute: String, target: SourceText)
        case block(BlockPlan)
    }

    /// Another page of the same `each`.
    package struct Relative: Sendable {
        package let key: GroupKey
        package let path: String
    }

    /// A generated page's place among the others of its `each`.
    package struct Position: Sendable {
        package let grouping: Grouping
        package let key: GroupKey
        package let listPath: String
        package var previous: Relative?
        package var next: Relative?
        package var ancestors: [Relative] = []
        package var children: [Relative] = []
    }

    /// Relative to the output folder, such as `months/2025-03.html`.
    package let path: String
    package let definition: PageDefinition
    package let selection: Selection
    package let rows: [Row]
    package let context: ReportContext
    package let parts: [Part]
    package var position: Position?
    /// On the list page of an `each`, the pages that it lists.
    package var listed: GroupPages?

    package var blocks: [BlockPlan] {
        parts.compactMap { if case .block(let block) = $0 { block } else { nil } }
    }

    /// Whether the page is about rows at all, rather than prose.
    package var isReport: Bool { definition.hasSelection || !definition.blocks.isEmpty }

    /// Whether the page's rows are all those of its kind and period.
    package var isUnfiltered: Bool {
        selection.filter.isEverything && selection.limit == nil && position?.grouping.field == nil
    }

    func hasSomethingToShow() throws -> Bool {
        guard !blocks.isEmpty else { return !isReport || !rows.isEmpty }
        return try blocks.contains { block in
            let own = try block.rows(pageRows: rows, in: context)
            return try !(block.householdReport(of: own, in: context)?.isEmpty ?? own.isEmpty)
        }
    }
}
