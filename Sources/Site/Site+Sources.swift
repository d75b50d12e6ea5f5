import BuiltIn
import Ledger
import Pages
import Support

extension Site {
    /// The site's own pages over the built-in ones, drafts included. Faults are logged.
    func readPages() throws -> [PageDefinition] {
        var files =
            settings.usesBuiltInPages
            ? Self.builtIn("content").mapValues { (file: $0, isBuiltIn: true) } : [:]
        let paths = try settings.content.files()
        for path in paths
        where [".markdown", ".md.txt"].contains(where: path.lowercased().hasSuffix) {
            log.warn(
                "\(name(of: settings.content / path)) is not read as a page",
                hint: "end its name in .md")
        }
        let markdown = paths.filter { $0.lowercased().hasSuffix(".md") }
        for (path, file) in read(markdown, in: settings.content) {
            // A copy that is still the built-in page behaves as that does.
            let name = path.dropLast(3).description.normalized + ".md"
            files[name] = (file, files[name]?.file.bytes == file.bytes)
        }
        return files.sorted { $0.key < $1.key }.compactMap { path, source in
            log.attempt {
                try PageDefinition(
                    name: String(path.dropLast(3)), file: source.file, isBuiltIn: source.isBuiltIn,
                    log: log)
            }
        }

    }

    func readTheme(for pages: [PageDefinition]) throws -> Theme {
        let own = read(try settings.templates.files(), in: settings.templates)
        return try Theme(
            builtIn: Self.builtIn("templates"), own: own,
            pageTemplates: pages.compactMap(\.templateName),
            words: Words(
                Self.builtIn("resources/words")["en.yml"] ?? SourceFile(name: "en.yml", text: "")),
            log: log)
    }

    /// The files to copy as they are, by their path in the output.
    func staticFiles() throws -> [String: Path] {
        let paths = try settings.staticFiles.files(includingHidden: true).filter { path in
            !Path.split(path).contains { [".git", ".DS_Store"].contains($0) }
        }
        return Dictionary(uniqueKeysWithValues: paths.map { ($0, settings.staticFiles / $0) })
    }

    private func read(_ paths: [String], in folder: Path) -> [String: SourceFile] {
        var files: [String: SourceFile] = [:]
        // Editors leave backups that end in a tilde.
        for path in paths where !path.hasSuffix("~") {
            files[path] = log.attempt {
                try (folder / path).readSource(named: name(of: folder / path))
            }
        }
        return files
    }

    private static func builtIn(_ folder: String) -> [String: SourceFile] {
        let files = BuiltIn.files(in: folder).map {
            ($0.key, SourceFile(name: "(built in) \(folder)/\($0.key)", text: $0.value))
        }
        return Dictionary(uniqueKeysWithValues: files)
    }
}
