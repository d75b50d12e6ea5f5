import Foundation
import Ledger
import Support

/// Where the links in the pages' text lead, and the files that they bring into the site.
package struct SiteLinks: Sendable {
    package struct Destination: Sendable {
        /// Relative to the output folder.
        package let path: String
        /// The `?` or `#` part of the link, as written.
        package let suffix: String
    }

    /// The files of `content/` to publish, by their path in the output.
    package private(set) var files: [String: Path] = [:]
    private var destinations: [SourceSpan: [String: Destination]] = [:]

    init() {}

    /// A broken link is logged as an error.
    init(
        _ definitions: [PageDefinition], written: Set<String>, settings: Settings,
        log: DiagnosticLog
    ) {
        let defined = Set(definitions.map { $0.name + ".html" })
        for definition in definitions {
            for case .link(_, let target) in definition.parts {
                let (resolved, suffix) = Self.resolve(target.text, from: definition.name)
                guard var path = resolved else {
                    log.report(
                        Diagnostic(
                            "this link leads out of the site", at: target.span,
                            hint: "keep the file in content/"))
                    continue
                }
                let isPage = path.lowercased().hasSuffix(".md")
                if isPage { path = path.dropLast(3) + ".html" }
                if !written.contains(path), isPage || !(settings.staticFiles / path).isFile {
                    // A page that is skipped for want of rows is no fault of the one that links to it.
                    if defined.contains(path) || definition.isBuiltIn { continue }
                    let file = log.attempt {
                        try Self.file(
                            at: path, isPage: isPage, in: settings, among: defined, target: target)
                    }
                    if written.contains(definition.name + ".html") { files[path] = file }
                }
                destinations[target.span, default: [:]][target.text] = Destination(
                    path: path, suffix: suffix)
            }
        }
    }

    /// Nil if the link's page is not written.
    package subscript(target: SourceText) -> Destination? {
        destinations[target.span]?[target.text]
    }

    /// A link's path from the top of the site, or nil if it climbs above that, and its `?` or `#` part.
    static func resolve(_ link: String, from page: String) -> (path: String?, suffix: String) {
        let written = link.prefix { $0 != "#" && $0 != "?" }
        let suffix = String(link.dropFirst(written.count))
        var parts = written.hasPrefix("/") ? [] : Array(Path.split(page).dropLast())
        for part in Path.split((written.removingPercentEncoding ?? String(written)).normalized) {
            if part != ".." {
                parts.append(part)
            } else if parts.popLast() == nil {
                return (nil, suffix)
            }
        }
        return (
            (written.hasSuffix("/") || parts.isEmpty ? parts + ["index.html"] : parts).joined(
                separator: "/"), suffix
        )
    }

    private static func file(
        at path: String, isPage: Bool, in settings: Settings, among pages: Set<String>,
        target: SourceText
    )
        throws -> Path
    {
        let file = settings.content / path
        guard !isPage, file.isFile else {
            let name = isPage ? path.dropLast(5) + ".md" : path
            let known = isPage ? pages.map { $0.dropLast(5) + ".md" } : try settings.content.files()
            let hint = Spelling.nearest(to: name, among: known.map { String($0) }.sorted()).map(
                Spelling.offer)
            let isDraft = isPage && (settings.content / name).isFile
            throw Diagnostic(
                "this link is broken: \(isDraft ? "\(name) is a draft" : "there is no \(name.quoted)")",
                at: target.span,
                hint: isDraft ? "finish it, or build with --drafts" : hint)
        }
        guard settings.content.resolved.contains(file.resolved) else {
            throw Diagnostic(
                "this file lies outside the content folder, behind a symbolic link",
                at: target.span, hint: "copy it in"
            )
        }
        guard file.resolved != settings.database.resolved else {
            throw Diagnostic("this link would publish the database itself", at: target.span)
        }
        return file
    }
}
