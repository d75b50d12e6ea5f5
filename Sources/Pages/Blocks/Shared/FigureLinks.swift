import Ledger
import Reports

/// Where a block's figures lead: each to exactly its rows, or nowhere. A block that follows the filter
/// has no links, since a click there filters the page itself.
struct FigureLinks {
    private let canvas: BlockCanvas
    /// The block's rows. Nil if no filter can select them.
    private let query: RowQuery?
    /// Whether a predicate has chosen the page's rows, so that only the page itself has them.
    private let staysOnPage: Bool
    private let depth: Int?

    /// `depth` is the level that the block cuts categories to.
    init(on canvas: BlockCanvas, depth: Int? = nil) {
        self.canvas = canvas
        self.depth = depth
        let conditions = RowFinder.conditions(of: canvas.page.plan)
        staysOnPage = conditions == nil || canvas.page.site.delivery.standsAlone
        guard !canvas.followsFilter, canvas.definition.selection.predicate == nil else {
            query = nil
            return
        }
        let source = canvas.source
        var period = source.selection.period
        // A comparison leaves out the rows that are dated after today.
        if let end = source.baseline?.unfinishedAt, source.ledger.days.last ?? end > end {
            period.last = end
        }
        query = RowQuery(
            kind: source.selection.kind, period: period,
            conditions: staysOnPage ? [] : conditions ?? [])
    }

    /// Of the block's rows, or of one group and one column of them. `change` may alter the query last.
    func url(
        _ groups: (partition: Partition?, index: Int?)...,
        change: (inout RowQuery) -> Void = { _ in }
    ) -> String? {
        let own = groups.compactMap { partition, index in
            partition.flatMap { one in index.map { (one, $0) } }
        }
        if own.count == 1, let path = listedPath(of: own[0].0.keys[own[0].1], by: own[0].0.grouping)
        {
            return canvas.page.url(path)
        }
        var query = query
        for (partition, index) in own {
            query = query?.narrowed(
                toGroup: index, of: partition, depth: depth, in: canvas.source.context)
        }
        guard var query else { return nil }
        change(&query)

        let finder = canvas.page.site.plan.rowFinder
        let page = canvas.page.plan
        guard
            let address = staysOnPage
                ? finder.address(of: query, within: page) : finder.address(of: query)
        else { return nil }
        let fragment =
            address.parameters.isEmpty ? "" : "#" + address.parameters.joined(separator: "&")
        guard address.path == page.path else { return canvas.page.url(address.path) + fragment }
        return fragment.isEmpty ? nil : fragment
    }

    /// On the list of an `each`, a group leads to its own page. That of a category holds the levels below.
    private func listedPath(of key: GroupKey, by grouping: Grouping) -> String? {
        guard let listed = canvas.page.plan.listed, listed.grouping == grouping,
            !canvas.page.site.delivery.standsAlone
        else { return nil }
        let isOwnRowsOfBranch =
            key.path.map {
                listed.paths[.branch($0)] != nil && key != .branch($0)
                    && CategoryPath.levels($0).count != depth
            } ?? false
        return isOwnRowsOfBranch ? nil : listed.path(for: key)
    }
}
