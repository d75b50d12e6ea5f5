import Markup
import Pages
import Publishing
import Support

/// Lays a site out as the files of a folder, readable or encrypted.
struct FolderPackaging: Sendable {
    private let keys: SiteKeys?
    private let assets: [String: String]
    /// Each linked file, and its path in the output, by its path in `content/`.
    private let linked: [String: (file: Path, path: String)]
    /// The pages, their row data and the assets.
    let paths: Set<String>
    let delivery: Delivery

    init(_ site: PreparedSite, keys: SiteKeys?, hasCustomStyles: Bool) throws {
        self.keys = keys
        var assets = ["assets/site.css": site.theme.styles, "assets/site.js": site.theme.script]
        assets["assets/unlock.js"] = keys.map { _ in site.theme.unlockScript }
        self.assets = assets
        paths = Set(
            assets.keys + site.plan.pages.flatMap { [$0.path, SiteRenderer.rowDataPath(of: $0)] })
        linked = Dictionary(
            uniqueKeysWithValues: try site.plan.links.files.map { path, file in
                (
                    path,
                    (
                        file,
                        try keys.map { "files/\(try $0.opaqueName(for: "file " + path)).sealed.js" }
                            ?? path
                    )
                )
            })
        var delivery = Delivery(embedsRows: keys != nil, hasCustomStyles: hasCustomStyles)
        // The file's own name travels in the link, which is inside an encrypted page.
        if keys != nil {
            delivery.linkedFiles = linked.mapValues {
                .inSite("\($0.path)#\($0.file.name.percentEncoded)")
            }
        }
        self.delivery = delivery
    }

    func write(
        _ rendered: SiteRenderer.Page, of page: PagePlan, by renderer: SiteRenderer,
        to sink: some SiteSink
    )
        throws
    {
        if let keys {
            let envelope = try keys.envelope(rendered.html.bytes, path: page.path)
            return try sink.write(
                renderer.lockedPage(at: page.path, holding: envelope).bytes, to: page.path)
        }
        try sink.write(rendered.html.bytes, to: page.path)
        if let script = rendered.rowScript {
            try sink.write(script, to: SiteRenderer.rowDataPath(of: page))
        }
    }

    func writeAssetsAndLinkedFiles(to sink: some SiteSink) throws {
        for (path, text) in assets { try sink.write(Array(text.utf8), to: path) }
        for (file, path) in linked.values {
            let contents = try file.read()
            // As a script, since a site that is opened from disk can load nothing else.
            let sealed = try keys.map {
                "window.expenseSiteFile = ".utf8 + (try $0.envelope(contents, path: path).bytes)
                    + ";\n".utf8
            }
            try sink.write(sealed ?? contents, to: path)
        }
    }
}
