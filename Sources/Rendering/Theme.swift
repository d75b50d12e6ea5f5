import Diagnostics
import Markup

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
    package init(builtIn: [String: SourceFile], own: [String: SourceFile], log: DiagnosticLog) throws {
        let files = builtIn.merging(own) { $1 }.sorted { $0.key < $1.key }
        sources = Dictionary(uniqueKeysWithValues: files.map { ($0.key, $0.value.bytes) })
        var parsed: [String: Template] = [:]
        for (path, file) in files where path.hasSuffix(Self.templateSuffix) {
            parsed[String(path.dropLast(Self.templateSuffix.count))] = log.attempt { try Template(file) }
        }
        guard parsed.count == files.count(where: { $0.key.hasSuffix(Self.templateSuffix) }) else {
            throw ReportedFailure()
        }
        templates = TemplateSet(parsed)

        let includes = parsed.values.flatMap(\.includes)
        for include in includes where parsed[include.text] == nil {
            log.report(Diagnostic.unknown("template", include.text, among: templates.names, at: include.span))
        }
        Self.warnOfStrays(
            own.filter { builtIn[$0.key] == nil }, builtIn: builtIn.keys.sorted(), included: includes.map(\.text),
            log: log)

        func bundle(_ folder: String, _ suffix: String) -> String {
            files.filter { $0.key.hasPrefix(folder + "/") && $0.key.hasSuffix(suffix) }.map(\.value.whole.text).joined(
                separator: "\n")
        }
        styles = bundle("styles", ".css")
        unlockScript = bundle("unlock", ".js")
        script = "(() => {\n\"use strict\";\n\(bundle("scripts", ".js"))})();\n"
    }

    /// Warns of files that nothing can use, and of templates that look like a slip for a built-in one's name.
    private static func warnOfStrays(
        _ added: [String: SourceFile], builtIn: [String], included: [String], log: DiagnosticLog
    ) {
        func stem(_ path: String) -> String { String(path.prefix { $0 != "." }) }
        let bundled = [("styles/", ".css"), ("scripts/", ".js"), ("unlock/", ".js")]
        for (path, file) in added.sorted(by: { $0.key < $1.key }) {
            if bundled.contains(where: { path.hasPrefix($0) && path.hasSuffix($1) }) || included.contains(stem(path)) {
                continue
            }
            let nearest = Spelling.nearest(to: stem(path), among: builtIn.map(stem)).flatMap { name in
                builtIn.first { stem($0) == name }
            }
            guard nearest != nil || !path.hasSuffix(templateSuffix) else { continue }
            log.warn(
                "\(file.name) replaces no file of the theme",
                hint: nearest.map(Spelling.offer)
                    ?? "templates end in .mustache, and files to copy belong in static/")
        }
    }
}
