import Definitions
import Diagnostics
import Encryption
import Files
import Ledger
import Output
import Planning
import Query
import Rendering
import Reports

/// What a build read and what it made.
package struct BuildResult: Sendable {
    package let rows: SiteRows
    package let pageCount: Int
    /// Counts only the pages that this build rendered.
    package let exposure: Exposure
    /// What a later build of the same rows can start from.
    let prepared: Site.Prepared
    let surroundings: [String]
}

extension Site {
    /// A site whose pages are planned and ready to render.
    struct Prepared: Sendable {
        let rows: SiteRows
        let context: ReportContext
        let plan: SitePlan
        let theme: Theme
        let formats: Formats

        var ledger: Ledger { context.ledger }
    }

    /// Makes every file of the site and gives it to `sink`, encrypted if there are `keys`. `earlier` is a build of the
    /// same data, settings and day, which spares reading the rows and rendering what has not changed.
    /// Logs every fault before it throws.
    package func build(into sink: some SiteSink, keys: SiteKeys?, after earlier: BuildResult? = nil) throws
        -> BuildResult
    {
        let site = try prepare(keys: keys, after: earlier?.prepared)
        if !site.plan.pages.contains(where: { $0.path == "index.html" }) {
            log.warn("the site has no front page", hint: "add index.md to \(name(of: settings.content))")
        }
        let packaging = try FolderPackaging(
            site, keys: keys, hasCustomStyles: (settings.staticFiles / "custom.css").isFile)
        let copies = try filesToCopy(beside: packaging.paths, linked: site.plan.links.files)
        let renderer = try renderer(for: site, delivery: packaging.delivery)
        let exposure = ExposureCounter(ledger: site.ledger)
        let surroundings = renderer.surroundings
        let unchanged =
            earlier.flatMap { $0.surroundings == surroundings ? site.unchangedPages(since: $0.prepared) : nil } ?? []
        try stages.run("rendering") {
            // The largest first, so that no core is left with one at the end.
            _ = try site.plan.pages.sorted { $0.rows.count > $1.rows.count }.parallelMap { page in
                if unchanged.contains(page.definition.name), sink.keep(page.path) {
                    sink.keep(SiteRenderer.rowDataPath(of: page))
                    return
                }
                guard let rendered = log.attempt({ try renderer.render(page) }) else { return }
                exposure.add(rendered.listed)
                try packaging.write(rendered, of: page, by: renderer, to: sink)
            }
            try log.stopIfFailed()
            try packaging.writeAssetsAndLinkedFiles(to: sink)
            for (path, file) in copies { try sink.write(file.read(), to: path) }
        }
        return BuildResult(
            rows: site.rows, pageCount: site.plan.pages.count, exposure: exposure.result, prepared: site,
            surroundings: surroundings)
    }

    func prepare(keys: SiteKeys?, after earlier: Prepared?) throws -> Prepared {
        // While one core reads the database, another reads the rest and learns the locale for the likeliest currency.
        let (rows, (pages, theme, formats)) = inParallel(
            { earlier?.rows ?? readRowsWithOwnLog() },
            {
                let formats = earlier?.formats ?? Formats(locale: settings.locale, currency: settings.currency ?? .usd)
                return (log.attempt(readPages), log.attempt(readTheme), formats)
            })
        guard let rows, let pages else { throw ReportedFailure() }
        return try stages.run("planning") {
            let context = try earlier?.context ?? reportContext(for: rows)
            let ledger = context.ledger
            let namer = PageNamer(disguise: keys.map { keys in { @Sendable in try keys.opaqueName(for: $0) } })
            let plan = try SitePlan(
                pages, settings: settings, scope: scope(over: ledger), context: context, namer: namer)
            guard let theme else { throw ReportedFailure() }
            return Prepared(
                rows: rows, context: context, plan: plan, theme: theme,
                formats: formats.currency == ledger.currency
                    ? formats : Formats(locale: settings.locale, currency: ledger.currency))
        }
    }

    private func reportContext(for rows: SiteRows) throws -> ReportContext {
        rows.warnOfTransfers(to: log)
        let ledger = try publishedLedger(of: rows)
        var context = ReportContext(
            ledger: ledger, sorter: RowSorter(ledger: ledger, locale: settings.locale), today: today,
            calendar: settings.calendar)
        context.budgets = budgets(over: ledger, of: rows.ledger)
        return context
    }

    func renderer(for site: Prepared, delivery: Delivery) throws -> SiteRenderer {
        try SiteRenderer(
            plan: site.plan, theme: site.theme, formats: site.formats, ledger: site.ledger,
            notesRepeatNames: site.rows.notes.nameIsNotes,
            settings: settings, delivery: delivery)
    }

    /// Faults in the pages must not stop the rows from being read, or their field names would go unchecked.
    private func readRowsWithOwnLog() -> SiteRows? {
        var site = self
        site.log = DiagnosticLog()
        defer { site.log.diagnostics.forEach(log.report) }
        return site.log.attempt(site.readRows)
    }

    /// The files of `static/`. Throws if one of them, or a linked file, would take the place of another file.
    private func filesToCopy(beside made: Set<String>, linked: [String: Path]) throws -> [String: Path] {
        let copies = try staticFiles()
        for (path, file) in copies.merging(linked, uniquingKeysWith: { $1 }).sorted(by: { $0.key < $1.key }) {
            if made.contains(path) || path == Manifest.fileName {
                log.report(
                    Diagnostic("\(name(of: file)) would replace \(path), which the build makes", hint: "rename it"))
            } else if dataFiles.contains(where: { $0.resolved == file.resolved }) {
                log.report(
                    Diagnostic(
                        "\(name(of: file)) is the site's data or settings, and would be published",
                        hint: "keep it elsewhere"))
            }
        }
        try log.stopIfFailed()
        return copies
    }
}

extension Site.Prepared {
    /// The names of the Markdown files that are as they were, under the same theme. A page that starts from another's
    /// rows may have changed with that one.
    fileprivate func unchangedPages(since earlier: Self) -> Set<String> {
        guard theme.sources == earlier.theme.sources else { return [] }
        let before = Dictionary(earlier.plan.pages.map { ($0.definition.name, $0.definition.file) }) { $1 }
        let same = plan.pages.filter { $0.position == nil }.map(\.definition).filter { definition in
            definition.within == nil && definition.file.bytes == before[definition.name]?.bytes
        }
        return Set(same.map(\.name))
    }
}
