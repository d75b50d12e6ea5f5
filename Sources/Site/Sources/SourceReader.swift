import Ledger
import Pages
import Support

/// Reads a site's own pages and theme over the built-in ones. A file that cannot be read is logged
/// and left out.
struct SourceReader {
    private struct PageFile {
        let file: SourceFile
        let isBuiltIn: Bool
    }

    /// Endings that editors give a file which is meant as a page.
    private static let mistakenSuffixes = [".markdown", ".md.txt"]
    private static let pageSuffix = ".md"
    /// A site may have had static files of these names before they were built in.
    private static let yieldingPages = ["accounts.md", "income.md"]

    let site: Site
    let words: Words
    let log: DiagnosticLog

    /// In order of their names. Throws if the folder cannot be listed, or lacks the page to export.
    func pages() throws -> [PageDefinition] {
        let readingLog = site.onlyPage == nil ? log : DiagnosticLog()
        var files = try pageFiles(log: readingLog)
        let partials = Partials(among: files.mapValues(\.file))
        files = files.filter { !partials.included.contains($0.key) }
        for name in partials.unused where site.onlyPage == nil {
            log.advise("no page includes \(name).md, so it is a page itself")
        }
        let translator = BuiltInPageTranslator(words)
        func definition(named name: String) -> PageDefinition? {
            guard let page = files[name] else { return nil }
            return log.attempt {
                let definition = try PageDefinition(
                    name: name, file: page.isBuiltIn ? translator.translate(page.file) : page.file,
                    isBuiltIn: page.isBuiltIn, partials: partials, log: log)
                let keepsPayers = !page.isBuiltIn || name != "income" || listsIncome
                return keepsPayers ? definition : definition.keepingTotalsAlone()
            }
        }
        guard let request = site.onlyPage else {
            return files.keys.sorted { $0 + Self.pageSuffix < $1 + Self.pageSuffix }.compactMap(
                definition)
        }

        // The page itself, and each that the one before is `within`.
        var next = request.paths.lazy.compactMap { PageRequest.source(of: $0, among: files.keys) }
            .first
        guard next != nil else {
            log.prepend(readingLog)
            throw Diagnostic.unknown("page", request.name, among: files.keys.sorted(), at: nil)
        }
        var needed: [PageDefinition] = []
        while let name = next, !needed.contains(where: { $0.name == name }),
            let page = definition(named: name)
        {
            needed.append(page)
            next = page.withinPath.flatMap { PageRequest.source(of: $0, among: files.keys) }
        }
        return needed
    }

    func theme(for pages: [PageDefinition]) throws -> Theme {
        let folder = site.settings.templates
        return try Theme(
            builtIn: BuiltInFiles.theme, own: read(try folder.files(), in: folder, log: log),
            pageTemplates: pages.flatMap(\.templateNames), words: words, log: log)
    }

    /// By their path below `content/`, without its extension.
    private func pageFiles(log: DiagnosticLog) throws -> [String: PageFile] {
        let folder = site.settings.content
        let paths = try folder.files()
        for path in paths where Self.mistakenSuffixes.contains(where: path.lowercased().hasSuffix) {
            log.warn(
                "\(site.name(of: folder / path)) is not read as a page", hint: "end its name in .md"
            )
        }

        let builtIn = site.settings.usesBuiltInPages ? BuiltInFiles.pages : [:]
        var files = builtIn.mapValues { PageFile(file: $0, isBuiltIn: true) }
        let markdown = paths.filter { $0.lowercased().hasSuffix(Self.pageSuffix) }
        for (path, file) in read(markdown, in: folder, log: log) {
            let name = String(path.dropLast(Self.pageSuffix.count)).normalized + Self.pageSuffix
            // A copy that is still the built-in page behaves as that does.
            let isCopy = builtIn[name].map { page in
                page.bytes == file.bytes || BuiltInFiles.isFormerPage(file, named: name)
            }
            files[name] = PageFile(file: file, isBuiltIn: isCopy ?? false)
        }
        let wanted = files.filter { name, page in !page.isBuiltIn || isWanted(builtIn: name) }
        return Dictionary(
            uniqueKeysWithValues: wanted.map { (String($0.dropLast(Self.pageSuffix.count)), $1) })
    }

    /// Settings that know nothing of `infer` and `balances` come from before the income page, and
    /// must not begin to publish who pays their owner.
    private var listsIncome: Bool { site.settings.showsBalances || site.settings.inference != nil }

    private func isWanted(builtIn name: String) -> Bool {
        guard Self.yieldingPages.contains(name) else { return true }
        let output = name.dropLast(Self.pageSuffix.count) + ".html"
        let isTaken = (site.settings.staticFiles / String(output)).exists
        return !isTaken && (name != "accounts.md" || site.settings.publishesBalances)
    }

    private func read(_ paths: [String], in folder: Path, log: DiagnosticLog) -> [String:
        SourceFile]
    {
        var files: [String: SourceFile] = [:]
        // Editors leave backups that end in a tilde.
        for path in paths where !path.hasSuffix("~") {
            let file = folder / path
            files[path] = log.attempt { try file.readSource(named: site.name(of: file)) }
        }
        return files
    }
}
