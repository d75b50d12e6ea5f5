import Pages
import Support

/// Writes one page as a file that needs no other, readable or encrypted.
package struct SingleFilePackaging: Packaging {
    /// The path that an exported page is bound to when encrypted, since its file may get any name.
    private static let boundPath = "export"

    package let delivery: Delivery
    package let pages: [PagePlan]
    private let embedder: StaticEmbedder
    private let output: Path
    private let passphrase: Passphrase?

    /// Reads the files that the page links to. Throws if one is among the site's sources.
    package init(
        _ page: PagePlan, of plan: SitePlan, theme: Theme, staticFiles: StaticFiles,
        passphrase: Passphrase?, output: Path, sourceGuard: SourceGuard
    ) throws {
        embedder = StaticEmbedder(staticFiles: staticFiles, sourceGuard: sourceGuard)
        var styles = try embedder.embedded(inStyles: theme.styles, at: "assets/site.css")
        if let custom = staticFiles.customStyles {
            styles +=
                "\n"
                + (try embedder.embedded(
                    inStyles: String(decoding: custom.read(), as: UTF8.self), at: custom.name))
        }
        let assets = try EmbeddedAssets(
            styles: styles, script: theme.script, unlockScript: theme.unlockScript,
            hash: { try OpenSSL.sha256($0).base64 })

        var linkedFiles: [String: Delivery.LinkedFile] = [:]
        for link in plan.links(on: page) {
            guard let file = plan.links.files[link.path] ?? staticFiles.file(at: link.path) else {
                continue
            }
            linkedFiles[link.path] = .embedded(
                try embedder.dataURL(of: file, at: link.span), name: file.name)
        }

        delivery = Delivery(embedding: assets, linkedFiles: linkedFiles)
        pages = [page]
        self.output = output
        self.passphrase = passphrase
    }

    package func keep(_ page: PagePlan) -> Bool { false }

    package func write(_ rendered: RenderedPage, of page: PagePlan, with renderer: SiteRenderer)
        throws
    {
        var rendered = rendered
        rendered.html = try embedder.embedded(inPage: rendered.html, at: page.path)
        let keys = try passphrase.map { try SiteKeys(passphrase: $0, salt: nil) }
        try output.replace(with: rendered.file(at: Self.boundPath, lockedWith: keys, by: renderer))
    }

    package func finish(with renderer: SiteRenderer) {}
}
