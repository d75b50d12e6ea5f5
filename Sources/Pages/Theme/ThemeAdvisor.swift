import Support

/// Warns of a site's own theme files that will not do what their author expects.
struct ThemeAdvisor {
    /// The paths of the built-in theme's files, sorted.
    let builtInPaths: [String]
    let log: DiagnosticLog

    /// `usedTemplates` are the names that some template includes, or some page asks for.
    func check(_ own: [String: SourceFile], usedTemplates: [String]) {
        let usedPaths = Set(usedTemplates.map { $0 + Theme.templateSuffix } + builtInPaths)
        for (path, file) in own.sorted(by: { $0.key < $1.key }) {
            let isBundled = Theme.Bundle.all.contains { $0.holds(path) }
            if !isBundled, !usedPaths.contains(path) { warnOfStray(file, at: path) }
            if path.hasSuffix(Theme.templateSuffix) { warnOfForbiddenTag(in: file) }
        }
    }

    /// A template that nothing uses may be a draft, so it is a stray only if its name is nearly
    /// that of a built-in one. Nothing can ever use a file of another kind.
    private func warnOfStray(_ file: SourceFile, at path: String) {
        let meant = builtInPath(resembling: path)
        guard meant != nil || !path.hasSuffix(Theme.templateSuffix) else { return }
        let general = "templates end in .mustache, and files to copy belong in static/"
        log.warn(
            "\(file.name) replaces no file of the theme", hint: meant.map(Spelling.offer) ?? general
        )
    }

    /// The same path with another suffix, else the same name in another place, else a misspelling.
    private func builtInPath(resembling path: String) -> String? {
        func stem(_ path: String) -> String { String(path.prefix { $0 != "." }) }
        let stems = builtInPaths.map(stem)
        let name = stem(path).split(separator: "/").last ?? ""
        let meant =
            stems.first { $0 == stem(path) }
            ?? stems.first { $0.hasSuffix("/" + name) || $0.hasSuffix("-" + name) }
            ?? Spelling.nearest(to: stem(path), among: stems)
        return builtInPaths.first { stem($0) == meant }
    }

    /// A browser blocks these under the pages' Content-Security-Policy, and says so only in its
    /// console.
    private func warnOfForbiddenTag(in file: SourceFile) {
        let forbidden =
            #/
            <(?:script|style)>(?!\{\{)
            | <(?:script|img)\b [^>]* \bsrc=["']?(?:https?:)?//
            | <link\b (?=[^>]*stylesheet) [^>]* \bhref=["']?(?:https?:)?//
            /#
        let text = file.whole.text
        let comments = text.ranges(of: #/(?s)\{\{!.*?\}\}|<!--.*?-->/#)
        let tag = text.ranges(of: forbidden).first { tag in !comments.contains(where: tag.overlaps)
        }
        guard let tag else { return }
        let start = text.utf8.distance(from: text.startIndex, to: tag.lowerBound)
        log.warn(
            "pages forbid inline scripts, inline styles and requests to other hosts",
            at: file.span(start..<start + text[tag].utf8.count),
            hint: "put it in scripts/, styles/ or static/")
    }
}
