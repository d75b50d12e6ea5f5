import Pages
import Publishing
import Support

extension Site {
    /// Makes every file of the site and gives it to `sink`, encrypted if there are `keys`. `earlier` is a build of the
    /// same data, settings and day, which spares reading the rows and rendering what has not changed.
    /// Logs every fault before it throws.
    package func build(into sink: some SiteSink, keys: SiteKeys?, after earlier: BuildResult? = nil)
        throws
        -> BuildResult
    {
        let site = try prepare(keys: keys, after: earlier?.prepared)
        if !site.plan.pages.contains(where: { $0.path == "index.html" }) {
            log.warn(
                "the site has no front page", hint: "add index.md to \(name(of: settings.content))")
        }
        let packaging = try FolderPackaging(
            site, keys: keys, hasCustomStyles: settings.customStyles.isFile)
        let copies = try filesToCopy(beside: packaging.paths, linked: site.plan.links.files)
        let renderer = try renderer(for: site, delivery: packaging.delivery)
        let exposure = ExposureCounter(ledger: site.ledger)
        let surroundings = renderer.surroundings
        let unchanged =
            earlier.flatMap {
                $0.surroundings == surroundings ? site.unchangedPages(since: $0.prepared) : nil
            } ?? []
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
            rows: site.rows, pageCount: site.plan.pages.count, exposure: exposure.result,
            prepared: site,
            surroundings: surroundings)
    }

    /// The files of `static/`. Throws if one of them, or a linked file, would take the place of another file.
    private func filesToCopy(beside made: Set<String>, linked: [String: Path]) throws -> [String:
        Path]
    {
        let copies = try staticFiles()
        for (path, file) in copies.merging(linked, uniquingKeysWith: { $1 }).sorted(by: {
            $0.key < $1.key
        }) {
            if made.contains(path) || path == Manifest.fileName {
                log.report(
                    Diagnostic(
                        "\(name(of: file)) would replace \(path), which the build makes",
                        hint: "rename it"))
            } else {
                log.attempt { try checkMayBePublished(file) }
            }
        }
        try log.stopIfFailed()
        return copies
    }
}
