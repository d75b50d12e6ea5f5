import Markup
import Pages
import Support

/// Lays a site out as the files of a folder, readable or encrypted.
package struct FolderPackaging: Packaging {
    /// A file of `content/`, or of a row, that a page links to.
    private struct LinkedFile {
        let source: Path
        /// In an encrypted site this says nothing about the file.
        let outputPath: String
    }

    private static let notFoundPath = "404.html"

    package let delivery: Delivery
    package let pages: [PagePlan]
    private let sink: any SiteSink
    private let keys: SiteKeys?
    /// The theme's styles and scripts, by their path in the output.
    private let assets: [String: String]
    private let linkedFiles: [LinkedFile]
    private let staticFiles: [String: Path]
    /// Nil if the site has a page of its own for wrong addresses.
    private let notFoundAssets: EmbeddedAssets?

    /// Throws if a file to copy is one of the site's sources, or has the path of one that is made.
    package init(
        _ plan: SitePlan, theme: Theme, staticFiles: StaticFiles, keys: SiteKeys?,
        sink: any SiteSink, sourceGuard: SourceGuard, log: DiagnosticLog
    ) throws {
        var assets = ["assets/site.css": theme.styles, "assets/site.js": theme.script]
        if keys != nil { assets["assets/unlock.js"] = theme.unlockScript }

        var linkedFiles: [LinkedFile] = []
        var sealedAddresses: [String: Delivery.LinkedFile] = [:]
        for (path, file) in plan.links.files {
            let sealedPath = try keys.map {
                "files/\(try $0.opaqueName(for: "file " + path)).sealed.js"
            }
            linkedFiles.append(LinkedFile(source: file, outputPath: sealedPath ?? path))
            // The file's own name travels in the link, which is inside an encrypted page.
            sealedAddresses[path] = sealedPath.map { .inSite("\($0)#\(file.name.percentEncoded)") }
        }

        self.sink = sink
        self.keys = keys
        self.assets = assets
        self.linkedFiles = linkedFiles
        self.staticFiles = try staticFiles.all()
        pages = plan.pages
        let hasOwn =
            self.staticFiles[Self.notFoundPath] != nil
            || pages.contains { $0.path == Self.notFoundPath } || !sink.isFree(Self.notFoundPath)
        let customStyles =
            try staticFiles.customStyles.map { String(decoding: try $0.read(), as: UTF8.self) }
            ?? ""
        notFoundAssets =
            hasOwn
            ? nil
            : try EmbeddedAssets(
                styles: theme.styles + "\n" + customStyles, script: theme.notFoundScript,
                unlockScript: "", hash: { try OpenSSL.sha256($0).base64 })
        delivery = Delivery(
            embedsRows: keys != nil, hasCustomStyles: staticFiles.customStyles != nil,
            linkedFiles: sealedAddresses)
        let copies = self.staticFiles.merging(plan.links.files) { _, linked in linked }
        try check(copies, with: sourceGuard, log: log)
        if keys != nil { Self.warn(ofReadable: try staticFiles.documents(beside: theme), to: log) }
    }

    private static func warn(ofReadable documents: [String], to log: DiagnosticLog) {
        guard let first = documents.first else { return }
        let others = documents.count > 1 ? " and \((documents.count - 1).counted("more file"))" : ""
        log.warn(
            "static/\(first)\(others) can be read without the passphrase",
            hint:
                "files in content/ that a page links to are encrypted, and so are the files of rows"
        )
    }

    private func check(
        _ copies: [String: Path], with sourceGuard: SourceGuard, log: DiagnosticLog
    ) throws {
        let pagePaths = pages.flatMap { [$0.path, $0.rowDataPath] }
        let made = Set(pagePaths + assets.keys + [Manifest.fileName])
        _ = try log.attemptAll(copies.sorted { $0.key < $1.key }) { path, file in
            guard !made.contains(path) else {
                throw Diagnostic(
                    "\(sourceGuard.name(of: file)) would replace \(path), which the build makes",
                    hint: "rename it")
            }
            try sourceGuard.checkMayBePublished(file)
        }
    }

    package func keep(_ page: PagePlan) -> Bool {
        guard sink.keep(page.path) else { return false }
        sink.keep(page.rowDataPath)
        return true
    }

    package func write(_ rendered: RenderedPage, of page: PagePlan, with renderer: SiteRenderer)
        throws
    {
        try sink.write(rendered.file(at: page.path, lockedWith: keys, by: renderer), to: page.path)
        if let script = rendered.rowScript { try sink.write(script, to: page.rowDataPath) }
    }

    package func finish(with renderer: SiteRenderer) throws {
        if let notFoundAssets {
            try sink.write(
                renderer.notFoundPage(embedding: notFoundAssets).bytes, to: Self.notFoundPath)
        }
        for (path, text) in assets { try sink.write(Array(text.utf8), to: path) }
        for file in linkedFiles { try sink.write(contents(of: file), to: file.outputPath) }
        for (path, file) in staticFiles { try sink.write(file.read(), to: path) }
    }

    /// An encrypted file is a script, since a site that is opened from disk can load nothing else.
    private func contents(of file: LinkedFile) throws -> [UInt8] {
        let contents = try file.source.read()
        guard let keys else { return contents }
        let envelope = try keys.seal(contents, path: file.outputPath).scriptSafeJSON()
        return "window.expenseSiteFile = ".utf8 + envelope + ";\n".utf8
    }
}
