import Ledger
import Query
import Reports
import Support

/// Finds the rows that a page's `within` names: another page's, or with `#block-2` those of its
/// second block.
struct WithinResolver {
    /// The pages that are planned so far.
    let pages: [PagePlan]
    /// The paths of the pages that were left out for want of rows.
    let skipped: Set<String>

    /// The selection that a page starts from. Throws if there is no such page or block.
    func base(of definition: PageDefinition) throws -> Selection {
        guard let within = definition.within else { return Selection() }
        let target = LinkTarget(within.text, from: definition.name)
        if let page = pages.first(where: { $0.path == target.outputPath }) {
            return try selection(of: page, fragment: target.suffix, at: within.span)
        }
        guard let path = target.outputPath, skipped.contains(path) else {
            // Each is compared with the slip for a suggestion, and a site may have many thousands.
            let mostCandidates = 500
            throw Diagnostic.unknown(
                "page", target.outputPath ?? within.text,
                among: pages.prefix(mostCandidates).map(\.path),
                at: within.span)
        }
        var nothing = Selection()
        nothing.filter = .nothing
        return nothing
    }

    private func selection(
        of page: PagePlan, fragment: String, at span: SourceSpan
    ) throws -> Selection {
        var selection = page.selection
        var rows = page.rows
        if !fragment.isEmpty {
            let number = Int(fragment.trimmingPrefix("#block-"))
            guard let number, number >= 1, number <= page.blocks.count else {
                throw Diagnostic("\(page.path) has no block \(fragment.quoted)", at: span)
            }
            let block = try page.blocks[number - 1].rows(on: page, isCompared: false)
            selection = block.selection
            rows = block.rows
        }
        // Rows that a limit or a field's value picked cannot be chosen again for another period.
        if selection.limit != nil || selection.hasFixedRows || page.position?.grouping.field != nil
        {
            selection.filter = Filter(among: rows)
            selection.limit = nil
            selection.hasFixedRows = true
        }
        return selection
    }
}
