import Ledger
import Reports
import Support

/// Every page of a site, and where each link between them leads.
package struct SitePlan: Sendable {
    /// A link in a page's text, or from one of its rows, to a path of the output.
    package struct OutgoingLink {
        package let path: String
        package let span: SourceSpan?
    }

    /// Where a page without `order` stands in the menu.
    private static let defaultOrder = 100

    package let pages: [PagePlan]
    package let links: SiteLinks
    /// The pages that have a place in the menu, in its order.
    let menu: [PagePlan]
    /// The generated pages that hold all rows of their groups, so that any block can link to them.
    private let generalPages: [GroupPages]
    let rowFinder: RowFinder

    init(pages: [PagePlan], links: SiteLinks) {
        self.pages = pages
        self.links = links
        menu = pages.filter { !$0.isGenerated && $0.definition.isInMenu }.sorted { left, right in
            let leftOrder = left.definition.order ?? Self.defaultOrder
            let rightOrder = right.definition.order ?? Self.defaultOrder
            return leftOrder != rightOrder ? leftOrder < rightOrder : left.path < right.path
        }
        let wholePages = pages.filter { page in
            page.selection.period.isAll && page.isUnfiltered
                && page.definition.selection.limit == nil
        }
        generalPages = wholePages.compactMap(\.listed)
        rowFinder = RowFinder(
            pages: pages, menu: menu, general: Set(generalPages.flatMap(\.allPaths)))
    }

    package var showsBalances: Bool {
        pages.contains { page in
            let hasNetWorth =
                !page.definition.isBuiltIn
                && page.definition.blocks.contains {
                    ($0.block as? SummaryBlock)?.showsNetWorth == true
                }
            return !page.context.accounts.isEmpty && (page.definition.showsBalances || hasNetWorth)
        }
    }

    /// The first page of the menu that has a whole block of this name, rather than an extract.
    func page(showingWhole blockName: String) -> String? {
        menu.first { $0.showsWhole(blockName) }?.path
    }

    func builtInPage(showingWhole blockName: String) -> PagePlan? {
        menu.first { $0.definition.isBuiltIn && $0.showsWhole(blockName) }
    }

    /// Where groups on `page` link to: the pages that it lists, or else the general ones.
    func groupPages(by grouping: Grouping, kind: Kind?, from page: PagePlan) -> GroupPages? {
        let candidates = (page.listed.map { [$0] } ?? []) + generalPages
        return candidates.first { $0.serve(grouping, of: kind, in: page.context.calendar) }
    }

    package func links(on page: PagePlan) -> [OutgoingLink] {
        page.parts.compactMap(\.link).compactMap { link in
            links[link].map { OutgoingLink(path: $0.path, span: link.target.span) }
        } + (links.rowFilesByPage[page.path] ?? []).map { OutgoingLink(path: $0, span: nil) }
    }

    /// Differs between two plans if a link from a block or a page's text could lead elsewhere.
    var linkTargets: [String] {
        let generated = generalPages.map { pages in
            let firstPath = pages.paths.values.min() ?? ""
            return "\(pages.grouping) \(pages.kind?.rawValue ?? "") \(pages.calendar) \(firstPath)"
        }
        let wholeBlocks = BlockTypes.names.map { page(showingWhole: $0) ?? "" }
        return pages.map(\.path) + generated + wholeBlocks + links.files.keys.sorted()
            + rowFinder.outline
    }
}
