import Ledger
import Query
import Reports
import Support

/// Every page of a site, and where each link between them leads.
package struct SitePlan: Sendable {
    package private(set) var pages: [PagePlan] = []
    package private(set) var links = SiteLinks()
    private var skipped: Set<String> = []
    private var generalPages: [GroupPages] = []

    /// Logs every fault before it throws.
    package init(
        _ definitions: [PageDefinition], settings: Settings, scope: Scope, context: ReportContext,
        namer: PageNamer
    ) throws {
        let planners = definitions.map {
            PagePlanner($0, scope: scope, context: context, namer: namer)
        }
        let independent = planners.filter { $0.definition.within == nil }.parallelMap { planner in
            scope.log.attempt { try planner.pages(startingFrom: Selection()) } ?? []
        }
        // A file of the same name replaces a generated page.
        let written = Set(planners.map(\.path))
        func add(_ planned: [PagePlan]) {
            pages += planned.filter { $0.position == nil || !written.contains($0.path) }
        }
        independent.forEach(add)
        try scope.log.stopIfFailed()
        skipped = Set(planners.filter { $0.definition.within == nil }.map(\.path)).subtracting(
            pages.map(\.path))
        var waiting = planners.filter { $0.definition.within != nil }
        while !waiting.isEmpty {
            let next = waiting.firstIndex { (try? base(of: $0.definition)) != nil } ?? 0
            let planner = waiting.remove(at: next)
            add(
                scope.log.attempt { try planner.pages(startingFrom: base(of: planner.definition)) }
                    ?? [])
        }
        guard pages.count <= Limits.pages else {
            throw Diagnostic(
                "the site has \(pages.count.counted("page")), and the limit is \(Limits.pages.withSeparators)"
            )
        }
        links = SiteLinks(
            definitions, written: Set(pages.map(\.path)), settings: settings, log: scope.log)
        generalPages = pages.filter {
            $0.selection.period.isAll && $0.isUnfiltered && $0.definition.selection.limit == nil
        }
        .compactMap(\.listed)
        try scope.log.stopIfFailed()
    }

    /// The pages that have a place in the menu, in its order.
    package var menu: [PagePlan] {
        pages.filter { $0.position == nil && $0.definition.isInMenu }
            .sorted {
                ($0.definition.order ?? 100, $0.path) < ($1.definition.order ?? 100, $1.path)
            }
    }

    /// The site's pages, and those that links from blocks lead to.
    package var outline: [String] {
        pages.map(\.path)
            + generalPages.map {
                "\($0.grouping) \($0.kind?.rawValue ?? "") \($0.calendar) \($0.paths.values.min() ?? "")"
            }
            + BlockDefinition.Name.allCases.map { page(showingAll: $0) ?? "" }
    }

    /// The first page of the menu that has a whole block of this kind, rather than an extract.
    package func page(showingAll name: BlockDefinition.Name) -> String? {
        menu.first { $0.definition.blocks.contains { $0.name == name && $0.extract == .all } }?.path
    }

    /// Where groups on `page` link to: the pages that it lists, or else those that hold all rows of each group.
    package func groupPages(by grouping: Grouping, kind: Kind?, from page: PagePlan) -> GroupPages?
    {
        ([page.listed].compactMap(\.self) + generalPages).first {
            $0.grouping == grouping && $0.kind == kind
                && (grouping.unit == nil || grouping.unit == .month
                    || $0.calendar == page.context.calendar)
        }
    }

    /// The selection of the page, or with `#block-2` of its second block, that `within` names.
    private func base(of definition: PageDefinition) throws -> Selection {
        guard let within = definition.within else { return Selection() }
        let (target, fragment) = SiteLinks.resolve(within.text, from: definition.name)
        let path = target.map { $0.hasSuffix(".md") ? $0.dropLast(3) + ".html" : $0 }
        guard let page = pages.first(where: { $0.path == path }) else {
            // A page that is skipped for want of rows has none to give.
            var nothing = Selection()
            nothing.filter = .nothing
            if skipped.contains(path ?? "") { return nothing }
            throw Diagnostic.unknown(
                "page", path ?? within.text, among: pages.prefix(500).map(\.path), at: within.span)
        }
        var (selection, rows) = (page.selection, page.rows)
        if !fragment.isEmpty {
            guard let number = Int(fragment.trimmingPrefix("#block-")),
                page.blocks.indices.contains(number - 1)
            else {
                throw Diagnostic("\(page.path) has no block \(fragment.quoted)", at: within.span)
            }
            selection = page.blocks[number - 1].selection
            rows = try page.blocks[number - 1].rows(pageRows: page.rows, in: page.context)
        }
        // Rows that a limit or a field's value picked cannot be chosen again for another period. The limit that
        // stands in for them cuts nothing, but rules out a comparison.
        if selection.limit != nil || page.position?.grouping.field != nil {
            selection.filter = Filter(among: rows)
            selection.limit = .max
        }
        return selection
    }
}
