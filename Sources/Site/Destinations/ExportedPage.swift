import Pages
import Publishing
import Support

/// One page goes to a file that needs no other, encrypted if there is a `passphrase`.
package struct ExportedPage: Destination {
    private let request: PageRequest
    private let output: Path
    private let passphrase: Passphrase?

    /// Throws if `output` is a file that must not be replaced.
    package init(_ request: PageRequest, of site: Site, to output: Path, passphrase: Passphrase?)
        throws
    {
        try site.sourceGuard.checkMayHoldPage(output)
        self.request = request
        self.output = output
        self.passphrase = passphrase
    }

    /// No other page's name reaches the file, so none needs a disguise.
    package var namer: PageNamer { PageNamer(disguise: nil) }

    package func packaging(of planned: PlannedSite, for site: Site) throws -> any Packaging {
        let pages = planned.plan.pages
        guard let page = pages.first(where: { request.paths.contains($0.path) }) else {
            let names = pages.map { String($0.path.dropLast(".html".count)) }
            var fault = Diagnostic.unknown("page", request.name, among: names, at: nil)
            if names.isEmpty {
                fault.hint = "it is a draft, which needs --drafts, or it has nothing to show"
            }
            throw fault
        }
        return try SingleFilePackaging(
            page, of: planned.plan, theme: planned.theme, staticFiles: site.staticFiles,
            passphrase: passphrase, output: output, sourceGuard: site.sourceGuard)
    }
}
