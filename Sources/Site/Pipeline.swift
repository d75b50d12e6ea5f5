import Bookkeeping
import Ledger
import Pages
import Publishing
import Readers
import Support

/// The one way from a database to a site:
///
///     database ─▶ cells ─▶ rows ─▶ books ─▶ redact ─▶ plan ─▶ reports and pages ─▶ destination
///
/// Every step logs all the faults that it finds before it throws.
package struct Pipeline {
    private let site: Site

    package init(_ site: Site) {
        self.site = site
    }

    /// Builds the site. `earlier` is a build of the same data, settings and day, which spares
    /// reading the rows and rendering the pages that have not changed.
    package func run(
        to destination: some Destination, after earlier: BuildResult? = nil
    ) throws -> BuildResult {
        // The pages and the theme are read meanwhile, and their faults count even if the rows fail.
        let reading = Background { [site] in SiteSources(of: site, formats: earlier?.formats) }
        defer { site.log.prepend(reading.value.log) }

        let rows = try earlier?.rows ?? readRows()
        if earlier == nil { try rows.warnOfMiscounting(in: site) }
        let published = try earlier?.published ?? redact(rows)
        // From here on, no step is given a row or a field that `publish` withholds.
        let planned = try plan(reading.value, over: published, namer: destination.namer)
        let packaging = try destination.packaging(of: planned, for: site)
        let rendering = try render(planned, into: packaging, after: earlier?.rendering)

        return BuildResult(
            rows: rows, published: published, formats: planned.formats, rendering: rendering)
    }

    /// Every row of the database, ready for reports. `query` stops here.
    package func readRows() throws -> SiteRows {
        let steps = RowSteps(site: site)
        var database = try stage("reading the database") { try steps.readDatabase() }
        let rows = try stage("reading cells") { try steps.readCells(of: &database) }
        let bookkeeper = try steps.bookkeeper(for: rows, from: database)
        let stored = try stage("converting") { try bookkeeper.convert(rows) }
        let books = try stage("applying rules") {
            try bookkeeper.books(from: stored, facts: database.storeFacts?.byRow(in: stored))
        }
        return SiteRows(books, from: database)
    }

    private func redact(_ rows: SiteRows) throws -> PublishedRows {
        // `--verbose` reports the two as one stage.
        try stage("planning") { try PublishedRows(redacting: rows, for: site) }
    }

    private func plan(
        _ sources: SiteSources, over published: PublishedRows, namer: PageNamer
    ) throws -> PlannedSite {
        try stage("planning") {
            try PlannedSite(sources, over: published, namer: namer, for: site)
        }
    }

    private func render(
        _ planned: PlannedSite, into packaging: any Packaging, after earlier: Rendering?
    ) throws -> Rendering {
        try stage("rendering") {
            try Rendering(planned, into: packaging, after: earlier, log: site.log)
        }
    }

    private func stage<Result>(_ name: String, _ work: () throws -> Result) rethrows -> Result {
        try site.stages.run(name, work)
    }
}
