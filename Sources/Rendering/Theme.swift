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
        func isBundled(_ path: String, _ folder: String, _ suffix: String) -> Bool {
            path.hasPrefix(folder + "/") && path.hasSuffix(suffix)
        }
        for (path, file) in own.sorted(by: { $0.key < $1.key }) where builtIn[path] == nil {
            let stem = String(path.prefix { $0 != "." })
            let isUsable =
                path.hasSuffix(Self.templateSuffix) || isBundled(path, "styles", ".css")
                || isBundled(path, "scripts", ".js")
            let stems = builtIn.keys.sorted().map { (stem: String($0.prefix { $0 != "." }), path: $0) }
            let nearest = Spelling.nearest(to: stem, among: stems.map(\.stem)).flatMap { name in
                stems.first { $0.stem == name }
            }
            guard !isUsable || (nearest != nil && !includes.contains { $0.text == stem }) else { continue }
            log.warn(
                "\(file.name) replaces no file of the theme",
                hint: nearest.map { "did you mean \($0.path.quoted)?" }
                    ?? "templates end in .mustache, and files to copy belong in static/")
        }

        func bundle(_ folder: String, _ suffix: String) -> String {
            files.filter { isBundled($0.key, folder, suffix) }.map(\.value.whole.text).joined(separator: "\n")
        }
        styles = bundle("styles", ".css")
        unlockScript = bundle("unlock", ".js")
        script = "(() => {\n\"use strict\";\n\(bundle("scripts", ".js"))})();\n"
    }
}
