import Definitions
import Diagnostics
import Files
import Ledger
import Output
import Planning
import Rendering

/// What a build read and what it made.
package struct BuildResult: Sendable {
    package let rows: SiteRows
    package let pageCount: Int
    package let exposure: Exposure
}

extension Site {
    /// Makes every file of the site and gives it to `sink`. `known` spares reading the rows again.
    /// Logs every fault before it throws.
    package func build(into sink: some SiteSink, reusing known: SiteRows? = nil) throws -> BuildResult {
        let pages = log.attempt(readPages)
        let theme = log.attempt(readTheme)
        guard let rows = try known ?? readRowsWithOwnLog(), let pages else { throw ReportedFailure() }
        let ledger = rows.ledger
        rows.warnOfTransfers(to: log)
        let plan = try SitePlan(pages, settings: settings, scope: scope(over: ledger), namer: PageNamer())
        guard let theme else { throw ReportedFailure() }
        if !plan.pages.contains(where: { $0.path == "index.html" }) {
            log.warn("the site has no front page", hint: "add index.md to \(name(of: settings.content))")
        }

        let assets = [SiteRenderer.stylesPath: theme.styles, SiteRenderer.scriptPath: theme.script]
        let copies = try filesToCopy(plan: plan, beside: Array(assets.keys))
        let formats = Formats(locale: settings.locale, currency: ledger.currency)
        let renderer = try SiteRenderer(
            plan: plan, theme: theme, formats: formats, ledger: ledger, notesRepeatNames: rows.notes.nameIsNotes,
            settings: settings)
        let exposure = ExposureCounter(ledger: ledger)
        // The largest first, so that no core is left with one at the end.
        _ = try plan.pages.sorted { $0.rows.count > $1.rows.count }.parallelMap { page in
            guard let rendered = log.attempt({ try renderer.render(page) }) else { return }
            exposure.add(rendered.listed)
            try sink.write(rendered.html.bytes, to: page.path)
            if let data = rendered.rowData {
                try sink.write(
                    "window.expenseSiteRows = ".utf8 + data + ";\n".utf8, to: SiteRenderer.rowDataPath(of: page))
            }
        }
        try log.stopIfFailed()
        for (path, text) in assets { try sink.write(Array(text.utf8), to: path) }
        for (path, file) in copies { try sink.write(file.read(), to: path) }
        return BuildResult(rows: rows, pageCount: plan.pages.count, exposure: exposure.result)
    }

    package func buildIntoOutput() throws -> (result: BuildResult, changes: OutputFolder.Changes) {
        try checkOutputFolder()
        return try OutputFolder.replace(settings.output, named: name(of: settings.output), owner: owner) {
            try build(into: $0)
        }
    }

    /// Identifies the settings file to the output folder, wherever the two are moved together.
    private var owner: String {
        Array((settings.file.parent.resolved / settings.file.name).relative(to: settings.output.resolved).utf8)
            .fingerprint
    }

    /// Throws if the output folder overlaps the site's sources, or holds another site.
    package func checkOutputFolder() throws {
        let output = settings.output.resolved
        if let source = (dataFiles + sourceFolders).first(where: { output.contains($0.resolved) })
            ?? sourceFolders.first(where: { $0.resolved.contains(output) })
        {
            throw Diagnostic(
                "the output folder \(name(of: settings.output).quoted) overlaps \(name(of: source)), which is one of the site's sources",
                hint: "give the output a folder of its own, such as public")
        }
        _ = try OutputFolder(settings.output, name: name(of: settings.output), owner: owner)
    }

    /// Faults in the pages must not stop the rows from being read, or their field names would go unchecked.
    private func readRowsWithOwnLog() throws -> SiteRows? {
        var site = self
        site.log = DiagnosticLog()
        defer { site.log.diagnostics.forEach(log.report) }
        return site.log.attempt(site.readRows)
    }

    private func filesToCopy(plan: SitePlan, beside assets: [String]) throws -> [String: Path] {
        let copies = try staticFiles().merging(plan.links.files) { $1 }
        let made = Set(
            assets + [Manifest.fileName] + plan.pages.flatMap { [$0.path, SiteRenderer.rowDataPath(of: $0)] })
        for (path, file) in copies.sorted(by: { $0.key < $1.key }) {
            if made.contains(path) {
                log.report(
                    Diagnostic("\(name(of: file)) would replace \(path), which the build makes", hint: "rename it"))
            } else if file.resolved == settings.database.resolved {
                log.report(
                    Diagnostic("\(name(of: file)) is the database, and would be published", hint: "keep it elsewhere"))
            }
        }
        try log.stopIfFailed()
        return copies
    }
}
