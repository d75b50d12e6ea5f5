import Support

/// Knows the files that a site is made from, and keeps a build from publishing or overwriting them.
package struct SourceGuard: Sendable {
    /// The settings, the database and the rates.
    private let dataFiles: [Path]
    /// Those of the pages, the templates and the static files.
    private let sourceFolders: [Path]
    /// Messages name files as seen from here.
    private let workingFolder: Path

    package init(dataFiles: [Path], sourceFolders: [Path], workingFolder: Path) {
        self.dataFiles = dataFiles
        self.sourceFolders = sourceFolders
        self.workingFolder = workingFolder
    }

    func name(of path: Path) -> String { path.shown(from: workingFolder) }

    /// Throws for a file that must never be copied into a site.
    func checkMayBePublished(_ file: Path, at span: SourceSpan? = nil) throws {
        guard isData(file) else { return }
        throw Diagnostic(
            "\(name(of: file)) is the site's data or settings, and would be published", at: span,
            hint: "keep it elsewhere")
    }

    /// Throws if the folder holds one of the sources, or lies inside one.
    package func checkMayHoldSite(_ folder: Path) throws {
        let output = folder.resolved
        let inside = (dataFiles + sourceFolders).first { output.contains($0.resolved) }
        guard let source = inside ?? sourceFolder(holding: output) else { return }
        throw Diagnostic(
            """
            the output folder \(name(of: folder).quoted) overlaps \(name(of: source)), which is \
            one of the site's sources
            """, hint: "give the output a folder of its own, such as public")
    }

    /// Throws unless the file is apart from the sources, and is new, empty or HTML.
    package func checkMayHoldPage(_ file: Path) throws {
        if isData(file) || sourceFolder(holding: file.resolved) != nil {
            throw Diagnostic(
                "\(name(of: file)) is among the site's sources",
                hint: "write the page somewhere else")
        }
        guard let status = file.status() else { return }
        let isHTML = file.name.hasSuffix(".html") || file.name.hasSuffix(".htm")
        guard status.kind == .file, isHTML || status.size == 0 else {
            throw Diagnostic(
                "\(name(of: file)) exists and is no HTML file, so it is left alone",
                hint: "name a file that ends in .html")
        }
    }

    private func isData(_ file: Path) -> Bool {
        dataFiles.contains { $0.resolved == file.resolved }
    }

    private func sourceFolder(holding path: Path) -> Path? {
        sourceFolders.first { $0.resolved.contains(path) }
    }
}
