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

        let rows = try earlier?.rows ?? readCheckedRows()
        let published = try earlier?.published ?? redact(rows)
        // From here on, no step is given a row or a field that `publish` withholds.
        let planned = try plan(reading.value, over: published, namer: destination.namer)
        FreedMemory.release()
        let packaging = try destination.packaging(of: planned, for: site)
        let rendering = try render(planned, into: packaging, after: earlier?.rendering)

        return BuildResult(
            rows: rows, published: published, formats: planned.formats, rendering: rendering,
            showsBalances: planned.plan.showsBalances)
    }

    /// Every row of the databases, ready for reports. `query` stops here.
    package func readRows(withAccounts: Bool = false) throws -> SiteRows {
        let steps = RowSteps(site: site)
        var sources = try stage("reading the database") {
            try steps.readDatabases(withAccounts: withAccounts)
        }
        try stage("reading cells") {
            for index in sources.indices { try sources[index].readCells() }
        }
        let currency = steps.currency(of: sources)
        let rates = try steps.ownRates()
        let bookkeeper = try steps.bookkeeper(in: currency)
        let stored = try stage("converting") {
            try sources.indices.map { try sources[$0].convert(with: bookkeeper, ownRates: rates) }
        }
        let books = try stage("applying rules") {
            try steps.books(from: stored, of: sources, by: bookkeeper)
        }
        let accounts =
            withAccounts
            ? try steps.accounts(of: sources, ledgers: stored, in: currency, ownRates: rates) : nil
        return SiteRows(books, from: sources, rowCounts: stored.map(\.count), accounts: accounts)
    }

    /// The accounts alone. Those of a program that keeps them need no rows, and so no rates.
    package func readAccounts() throws -> [Account] {
        let steps = RowSteps(site: site)
        var sources = try steps.readDatabases(withAccounts: true)
        guard sources.allSatisfy({ $0.contents.accounts != nil }) else {
            return try readRows(withAccounts: true).accounts ?? []
        }
        for index in sources.indices { try sources[index].readCells() }
        return try steps.accounts(
            of: sources, ledgers: sources.map { _ in nil }, in: steps.currency(of: sources),
            ownRates: ExchangeRates())
    }

    private func readCheckedRows() throws -> SiteRows {
        var rows = try readRows(withAccounts: site.settings.publishesBalances)
        try rows.checkForMiscounting(in: site)
        return rows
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
