import Markup
import Pages
import Publishing
import Support

extension Site {
    /// The path that an exported page is bound to when encrypted, since its file may get any name.
    private static let exportPath = "export"

    /// Writes one page as a file that needs no other, encrypted if there is a `passphrase`.
    package func export(_ pageName: SourceText, to output: Path, passphrase: Passphrase?) throws
        -> BuildResult
    {
        try checkIsNoInput(output)
        let site = try prepare(keys: nil, after: nil)
        let page = try page(named: pageName, in: site.plan)

        let custom = settings.customStyles
        let styles =
            site.theme.styles
            + (custom.isFile ? "\n" + String(decoding: try custom.read(), as: UTF8.self) : "")
        var delivery = Delivery(embedsRows: true, hasCustomStyles: false)
        delivery.embedded = try Delivery.Embedded(
            styles: styles, script: site.theme.script, unlockScript: site.theme.unlockScript
        ) {
            try OpenSSL.sha256($0).base64
        }
        for case .link(_, let target) in page.parts {
            guard let path = site.plan.links[target]?.path,
                let file = site.plan.links.files[path] ?? staticFile(at: path)
            else { continue }
            try checkMayBePublished(file, at: target.span)
            delivery.linkedFiles[path] = .embedded(
                "data:\(file.name.mediaType.prefix { $0 != ";" });base64,\(try file.read().base64)",
                name: file.name)
        }
        let renderer = try renderer(for: site, delivery: delivery)
        let rendered = try renderer.render(page)
        let locked = try passphrase.map { passphrase in
            let envelope = try SiteKeys(passphrase: passphrase, salt: nil).envelope(
                rendered.html.bytes, path: Self.exportPath)
            return try renderer.lockedPage(at: Self.exportPath, holding: envelope)
        }
        try output.replace(with: (locked ?? rendered.html).bytes)
        let exposure = ExposureCounter(ledger: site.ledger)
        exposure.add(rendered.listed)
        return BuildResult(
            rows: site.rows, pageCount: 1, exposure: exposure.result, prepared: site,
            surroundings: [])
    }

    private func staticFile(at path: String) -> Path? {
        (settings.staticFiles / path).isFile ? settings.staticFiles / path : nil
    }

    /// A page by its path in the site or in `content/`, with or without an extension.
    private func page(named name: SourceText, in plan: SitePlan) throws -> PagePlan {
        let file = workingFolder / name.text
        let folder = [settings.content, settings.output].first { $0.contains(file) }
        let paths = [name.text, folder.map(file.relative)].compactMap(\.self).map { path in
            Path.split(path.hasSuffix(".md") ? String(path.dropLast(3)) : path).joined(
                separator: "/")
                + (path.hasSuffix(".html") ? "" : ".html")
        }
        guard let page = plan.pages.first(where: { paths.contains($0.path) }) else {
            throw Diagnostic.unknown(
                "page", name.text,
                among: plan.pages.map { String($0.path.dropLast(".html".count)) }, at: nil)
        }
        return page
    }

    private func checkIsNoInput(_ output: Path) throws {
        if isData(output)
            || sourceFolders.contains(where: { $0.resolved.contains(output.resolved) })
        {
            throw Diagnostic(
                "\(name(of: output)) is among the site's sources",
                hint: "write the page somewhere else")
        }
        guard
            !output.exists
                || output.isFile
                    && (output.name.hasSuffix(".html") || output.name.hasSuffix(".htm")
                        || output.status()?.size == 0)
        else {
            throw Diagnostic(
                "\(name(of: output)) exists and is no HTML file, so it is left alone",
                hint: "name a file that ends in .html")
        }
    }
}
