import Pages
import Publishing
import Support

/// One page goes to a file that needs no other, encrypted if there is a `passphrase`.
package struct ExportedPage: Destination {
    private let name: String
    private let output: Path
    private let passphrase: Passphrase?

    /// `name` is the page's path in the site or in `content/`, with or without an extension. Throws
    /// if `output` is a file that must not be replaced.
    package init(named name: String, of site: Site, to output: Path, passphrase: Passphrase?) throws
    {
        try site.sourceGuard.checkMayHoldPage(output)
        self.name = name
        self.output = output
        self.passphrase = passphrase
    }

    /// No other page's name reaches the file, so none needs a disguise.
    package var namer: PageNamer { PageNamer(disguise: nil) }

    package func packaging(of planned: PlannedSite, for site: Site) throws -> any Packaging {
        let pages = planned.plan.pages
        let paths = possiblePaths(in: site)
        guard let page = pages.first(where: { paths.contains($0.path) }) else {
            let names = pages.map { String($0.path.dropLast(".html".count)) }
            throw Diagnostic.unknown("page", name, among: names, at: nil)
        }
        return try SingleFilePackaging(
            page, of: planned.plan, theme: planned.theme, staticFiles: site.staticFiles,
            passphrase: passphrase, output: output, sourceGuard: site.sourceGuard)
    }

    /// The name as a path in the site, and as that of a file which the shell has completed.
    private func possiblePaths(in site: Site) -> [String] {
        var names = [name]
        let file = site.workingFolder / name
        if let folder = [site.settings.content, site.settings.output].first(where: {
            $0.contains(file)
        }) {
            names.append(file.relative(to: folder))
        }
        return names.map { name in
            let path = Path.split(name).joined(separator: "/")
            if path.hasSuffix(".html") { return path }
            return (path.hasSuffix(".md") ? String(path.dropLast(".md".count)) : path) + ".html"
        }
    }
}
