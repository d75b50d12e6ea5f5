import Ledger
import Query
import Reports
import Support

/// Checks a site's Markdown files against the published rows, and decides which pages there are.
package struct SitePlanner {
    private let definitions: [PageDefinition]
    private let planners: [PagePlanner]
    /// The path of each Markdown file's own page.
    private let definedPaths: Set<String>
    private let log: DiagnosticLog

    package init(
        _ definitions: [PageDefinition], scope: Scope, context: ReportContext, namer: PageNamer,
        words: Words
    ) {
        self.definitions = definitions
        let showsEachMonth = definitions.contains { $0.isBuiltIn && $0.path == "months.html" }
        planners = definitions.map { definition in
            var planner = PagePlanner(
                definition, scope: scope, context: context, namer: namer, words: words)
            planner.mayStepBack = showsEachMonth || !definition.isBuiltIn
            return planner
        }
        definedPaths = Set(definitions.map(\.path))
        log = scope.log
    }

    /// Only the pages that `isWanted` will be written. Logs every fault before it throws.
    package func plan(linkingInto folders: LinkFolders, isWanted: (PagePlan) -> Bool) throws
        -> SitePlan
    {
        var pages = try independentPages()
        let areWithinSound = addDependentPages(to: &pages)
        guard pages.count <= Limits.pages else {
            let limit = Limits.pages.withSeparators
            throw Diagnostic(
                "the site has \(pages.count.counted("page")), and the limit is \(limit)")
        }
        let resolver = LinkResolver(definitions, written: Set(pages.map(\.path)), folders: folders)
        var links = try resolver.resolve(log: log)
        let files = RowFileResolver(workingFolder: folders.workingFolder, log: log)
        for page in pages where isWanted(page) { try files.addFiles(of: page, to: &links) }
        guard areWithinSound else { throw ReportedFailure() }
        return SitePlan(pages: pages, links: links)
    }

    /// Logs the faults that each file has by itself. It is for when some files could not be read,
    /// so that a link to one of those, or a `within`, would seem to be a fault too.
    package func checkEachFileAlone() {
        log.attempt(independentPages)
    }

    /// The pages that start from no other page's rows, planned on every core.
    private func independentPages() throws -> [PagePlan] {
        let independent = planners.filter { $0.definition.within == nil }
        let outcomes = independent.parallelMap { planner in
            Result { try planner.pages(startingFrom: Selection()) }
        }
        let pages = try log.attemptAll(outcomes) { try $0.get() }
        return pages.joined().filter(isKept)
    }

    /// Plans each page that has `within` once the page that it names is planned. Returns whether
    /// all of them are sound.
    private func addDependentPages(to pages: inout [PagePlan]) -> Bool {
        let independentPaths = definitions.filter { $0.within == nil }.map(\.path)
        let skipped = Set(independentPaths).subtracting(pages.map(\.path))
        var waiting = planners.filter { $0.definition.within != nil }
        var areSound = true
        while !waiting.isEmpty {
            let resolver = WithinResolver(pages: pages, skipped: skipped)
            // If none is ready, planning the first reports why.
            let ready = waiting.firstIndex { (try? resolver.base(of: $0.definition)) != nil }
            let planner = waiting.remove(at: ready ?? 0)
            let planned = log.attempt {
                try planner.pages(startingFrom: resolver.base(of: planner.definition))
            }
            if let planned { pages += planned.filter(isKept) } else { areSound = false }
        }
        return areSound
    }

    /// A Markdown file replaces the generated page of the same path.
    private func isKept(_ page: PagePlan) -> Bool {
        !page.isGenerated || !definedPaths.contains(page.path)
    }
}
