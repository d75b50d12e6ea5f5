import Support

/// The places on disk that decide where a link may lead.
package struct LinkFolders: Sendable {
    let content: Path
    let staticFiles: Path
    /// No link may publish these.
    let databases: [Path]
    /// Messages name files as seen from here.
    let workingFolder: Path
    /// Whether the site has other pages than those that are planned, as it has for an export.
    let hasOtherPages: Bool

    package init(
        content: Path, staticFiles: Path, databases: [Path], workingFolder: Path,
        hasOtherPages: Bool
    ) {
        self.workingFolder = workingFolder
        self.hasOtherPages = hasOtherPages
        self.content = content
        self.staticFiles = staticFiles
        self.databases = databases
    }
}

/// Follows each link in the pages' text to a page, a file of `static/` or a file of `content/`.
struct LinkResolver {
    private let definitions: [PageDefinition]
    private let folders: LinkFolders
    /// The path of each Markdown file's page, whether that is written or skipped.
    private let defined: Set<String>
    /// The paths of the pages that the site has.
    private let written: Set<String>

    init(_ definitions: [PageDefinition], written: Set<String>, folders: LinkFolders) {
        self.definitions = definitions
        self.written = written
        self.folders = folders
        defined = Set(definitions.map(\.path))
    }

    /// Logs every broken link before it throws.
    func resolve(log: DiagnosticLog) throws -> SiteLinks {
        var links = SiteLinks()
        _ = try log.attemptAll(definitions) { page in
            try log.attemptAll(page.parts.compactMap(\.link)) { link in
                try add(link, on: page, to: &links)
            }
        }
        return links
    }

    private func add(_ link: TextLink, on page: PageDefinition, to links: inout SiteLinks) throws {
        let span = link.target.span
        let target = LinkTarget(link.target.text, from: link.base)
        guard let path = target.outputPath else {
            throw Diagnostic(
                "this link leads out of the site", at: span, hint: "keep the file in content/")
        }
        let isStatic = !target.namesMarkdown && (folders.staticFiles / path).isFile
        if !written.contains(path), !isStatic {
            // A page that is skipped for want of rows is no fault of the one that links to it.
            if defined.contains(path) || page.isBuiltIn { return }
            if folders.hasOtherPages, path.hasSuffix(".html"), !(folders.content / path).isFile {
                return
            }
            if target.namesMarkdown { throw missingPage(path, at: span) }
            let file = try contentFile(path, at: span)
            if written.contains(page.path) { links.files[path] = file }
        }
        links[link] = SiteLinks.Destination(path: path, suffix: target.suffix)
    }

    private func missingPage(_ path: String, at span: SourceSpan) -> Diagnostic {
        func markdownName(_ path: String) -> String { path.dropLast(".html".count) + ".md" }
        let name = markdownName(path)
        guard (folders.content / name).isFile else {
            return missing(name, among: defined.map(markdownName), at: span)
        }
        return Diagnostic(
            "this link is broken: \(name) is a draft", at: span,
            hint: "finish it, or build with --drafts")
    }

    private func missing(_ name: String, among known: [String], at span: SourceSpan) -> Diagnostic {
        Diagnostic(
            "this link is broken: there is no \(name.quoted)", at: span,
            hint: Spelling.nearest(to: name, among: known.sorted()).map(Spelling.offer))
    }

    /// Throws unless the file is there, and is one that a link may publish.
    private func contentFile(_ path: String, at span: SourceSpan) throws -> Path {
        let file = folders.content / path
        guard file.isFile else { throw missing(path, among: try folders.content.files(), at: span) }
        guard folders.content.resolved.contains(file.resolved) else {
            throw Diagnostic(
                "this file lies outside the content folder, behind a symbolic link", at: span,
                hint: "copy it in")
        }
        guard !folders.databases.map(\.resolved).contains(file.resolved) else {
            throw Diagnostic("this link would publish the database itself", at: span)
        }
        return file
    }
}
