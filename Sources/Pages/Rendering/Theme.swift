import Markup
import Support

/// The templates, styles and scripts of a site: the built-in ones, with the site's own in their place.
package struct Theme: Sendable {
    private static let templateSuffix = ".mustache"

    /// The text of every file, by which to tell whether a theme has changed.
    package let sources: [String: [UInt8]]
    let templates: TemplateSet
    package let styles: String
    package let script: String
    /// The script of an encrypted page's shell.
    package let unlockScript: String

    /// Files are keyed by their path below `templates/`. Logs every fault before it throws.
    package init(
        builtIn: [String: SourceFile], own: [String: SourceFile], pageTemplates: [String],
        log: DiagnosticLog
    )
        throws
    {
        let files = builtIn.merging(own) { $1 }.sorted { $0.key < $1.key }
        sources = Dictionary(uniqueKeysWithValues: files.map { ($0.key, $0.value.bytes) })
        var parsed: [String: Template] = [:]
        for (path, file) in files where path.hasSuffix(Self.templateSuffix) {
            parsed[String(path.dropLast(Self.templateSuffix.count))] = log.attempt {
                try Template(file)
            }
        }
        guard parsed.count == files.count(where: { $0.key.hasSuffix(Self.templateSuffix) }) else {
            throw ReportedFailure()
        }
        templates = TemplateSet(parsed)

        let includes = parsed.values.flatMap(\.includes)
        for include in includes where parsed[include.text] == nil {
            log.report(
                Diagnostic.unknown(
                    "template", include.text, among: templates.names, at: include.span))
        }
        Self.warnOfStrays(
            own.filter { builtIn[$0.key] == nil }, builtIn: builtIn.keys.sorted(),
            used: includes.map(\.text) + pageTemplates,
            log: log)

        Self.warnOfForbiddenTags(
            in: own.filter { $0.key.hasSuffix(Self.templateSuffix) }.values, log: log)

        func bundle(_ folder: String, _ suffix: String) -> String {
            files.filter { $0.key.hasPrefix(folder + "/") && $0.key.hasSuffix(suffix) }.map(
                \.value.whole.text
            ).joined(
                separator: "\n")
        }
        styles = bundle("styles", ".css")
        unlockScript = bundle("unlock", ".js")
        script = "(() => {\n\"use strict\";\n\(bundle("scripts", ".js"))})();\n"
    }

    /// Warns of files that nothing can use, and of templates that look like a slip for a built-in one's name.
    private static func warnOfStrays(
        _ added: [String: SourceFile], builtIn: [String], used: [String], log: DiagnosticLog
    ) {
        func stem(_ path: String) -> String { String(path.prefix { $0 != "." }) }
        let bundled = [("styles/", ".css"), ("scripts/", ".js"), ("unlock/", ".js")]
        for (path, file) in added.sorted(by: { $0.key < $1.key }) {
            let isUsed = used.contains { $0 + templateSuffix == path }
            if isUsed || bundled.contains(where: { path.hasPrefix($0) && path.hasSuffix($1) }) {
                continue
            }
            let name = stem(path).split(separator: "/").last ?? ""
            let stems = builtIn.map(stem)
            let inAnotherPlace = stems.first {
                $0.hasSuffix("/" + name) || $0.hasSuffix("-" + name)
            }
            let meant =
                stems.contains(stem(path))
                ? stem(path) : inAnotherPlace ?? Spelling.nearest(to: stem(path), among: stems)
            let nearest = builtIn.first { stem($0) == meant }
            guard nearest != nil || !path.hasSuffix(templateSuffix) else { continue }
            log.warn(
                "\(file.name) replaces no file of the theme",
                hint: nearest.map(Spelling.offer)
                    ?? "templates end in .mustache, and files to copy belong in static/")
        }
    }

    /// A browser blocks these under the pages' Content-Security-Policy, and says so only in its console.
    private static func warnOfForbiddenTags(in files: some Sequence<SourceFile>, log: DiagnosticLog)
    {
        let forbidden =
            #/<(?:script|style)>(?!\{\{)|<(?:script|img)\b[^>]*\bsrc=["']?(?:https?:)?//|<link\b(?=[^>]*stylesheet)[^>]*\bhref=["']?(?:https?:)?///#
        for file in files {
            let text = file.whole.text
            let comments = text.ranges(of: #/(?s)\{\{!.*?\}\}|<!--.*?-->/#)
            let tags = text.matches(of: forbidden).filter { tag in
                !comments.contains { $0.overlaps(tag.range) }
            }
            guard let match = tags.first else { continue }
            let start = text.utf8.distance(from: text.startIndex, to: match.range.lowerBound)
            log.warn(
                "pages forbid inline scripts, inline styles and requests to other hosts",
                at: file.span(start..<start + match.0.utf8.count),
                hint: "put it in scripts/, styles/ or static/")
        }
    }
}
