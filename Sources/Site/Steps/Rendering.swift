import Pages
import Publishing
import Support

/// Renders a site's pages on every core, and remembers what each was made from, so that the
/// preview's next build can keep those that would come out the same.
struct Rendering: Sendable {
    /// What every page is made from, beside the rows and its own Markdown file.
    private struct Surroundings: Equatable {
        let themeFiles: [String: [UInt8]]
        let renderer: SiteRenderer

        static func == (left: Surroundings, right: Surroundings) -> Bool {
            left.themeFiles == right.themeFiles
                && left.renderer.surroundings == right.renderer.surroundings
        }
    }

    /// The Markdown file that a page was made from. The same path may come from another file in the
    /// next build, since a file can replace a generated page.
    private struct Origin: Equatable {
        let name: String
        /// Its own, and those of its partials.
        let bytes: [[UInt8]]

        init(of page: PagePlan) {
            name = page.definition.name
            bytes = ([page.definition.file] + page.definition.includedFiles).map(\.bytes)
        }
    }

    let pageCount: Int
    let exposure: Exposure
    private let surroundings: Surroundings
    /// By the page's path.
    private let origins: [String: Origin]

    /// `earlier` must be of the same rows. Logs the fault of every page before it throws.
    init(
        _ site: PlannedSite, into packaging: any Packaging, after earlier: Rendering?,
        log: DiagnosticLog
    ) throws {
        let renderer = try site.renderer(for: packaging.delivery)
        let surroundings = Surroundings(
            themeFiles: site.theme.sources, renderer: renderer)
        let earlierOrigins = earlier?.surroundings == surroundings ? earlier?.origins : nil
        let counter = site.exposureCounter()

        // The largest first, so that one core takes those in turn and none is left for the end.
        let pages = packaging.pages.sorted { $0.rows.count > $1.rows.count }
        let successes = try pages.parallelMap(remembering: RenderMemory.init) { page, memory in
            let isUnchanged =
                page.dependsOnOwnFileAlone && earlierOrigins?[page.path] == Origin(of: page)
            if isUnchanged, packaging.keep(page) { return true }
            guard let rendered = log.attempt({ try renderer.render(page, with: memory) }) else {
                return false
            }
            counter.add(rendered.listed)
            try packaging.write(rendered, of: page, with: renderer)
            return true
        }
        guard !successes.contains(false) else { throw ReportedFailure() }
        try packaging.finish(with: renderer)

        var origins: [String: Origin] = [:]
        for page in pages { origins[page.path] = Origin(of: page) }
        self.origins = origins
        self.surroundings = surroundings
        pageCount = pages.count
        exposure = counter.result
    }
}
