import Ledger
import Query
import Reports
import Support

/// One HTML page to write, with its rows chosen and its blocks checked.
package struct PagePlan: Sendable {
    /// Another page of the same `each`.
    struct Relative: Sendable {
        let key: GroupKey
        let path: String
    }

    /// A generated page's place among the others of its `each`.
    struct Position: Sendable {
        let grouping: Grouping
        let key: GroupKey
        /// The page that lists them all.
        let listPath: String
        let previous: Relative?
        let next: Relative?
        /// The categories above this one, from the top.
        let ancestors: [Relative]
        let children: [Relative]
    }

    /// Relative to the output folder, such as `months/2025-03.html`.
    package let path: String
    package let definition: PageDefinition
    /// In ledger order.
    package let rows: [Row]
    let selection: Selection
    let context: ReportContext
    let parts: [PagePart<BlockPlan>]
    let figures: PageFigures
    /// Set on a page that `each` generated.
    var position: Position?
    /// On the list page of an `each`, the pages that it lists.
    var listed: GroupPages?

    var blocks: [BlockPlan] { parts.compactMap { $0.block } }

    /// Whether `each` made it, and it is not the file's own page.
    var isGenerated: Bool { position != nil && path != definition.path }

    /// The block whose rows the filter works on, counted from 0. Nil if the page has no filter.
    var filteredBlock: Int? {
        rows.isEmpty ? nil : blocks.firstIndex { $0.definition.listsWholePage }
    }

    /// Where the page's row data goes.
    package var rowDataPath: String { path.dropLast(".html".count) + ".rows.js" }

    /// Whether the page takes nothing from other Markdown files but their titles and paths.
    package var dependsOnOwnFileAlone: Bool { definition.within == nil }

    /// Whether the page is about rows at all, rather than prose.
    var isReport: Bool { definition.hasSelection || !definition.blocks.isEmpty }

    /// Whether the page's rows are all those of its kind and period.
    var isUnfiltered: Bool {
        selection.filter.isEverything && selection.limit == nil && position?.grouping.field == nil
    }

    func showsWhole(_ blockName: String) -> Bool {
        definition.blocks.contains { $0.name == blockName && !$0.block.isExtract }
    }

    /// What `skipEmpty` asks. An earlier period's rows are nothing to show by themselves.
    func hasSomethingToShow() throws -> Bool {
        guard !blocks.isEmpty else { return !isReport || !rows.isEmpty }
        return try blocks.contains { block in
            let rows = try block.rows(on: self, isCompared: false)
            let isEmpty =
                try block.definition.block.isEmpty(on: rows) ?? block.report(on: rows).foundNothing
            return !isEmpty
        }
    }
}
