import Markup
import Support

/// The templates, styles and scripts of a site: the built-in ones, with the site's own in their
/// place and the catalogue's words in them.
package struct Theme: Sendable {
    /// A folder whose files are joined, in order of name, into one asset.
    struct Bundle {
        let folder: String
        let suffix: String

        static let styles = Bundle(folder: "styles/", suffix: ".css")
        static let scripts = Bundle(folder: "scripts/", suffix: ".js")
        static let unlock = Bundle(folder: "unlock/", suffix: ".js")
        static let notFound = Bundle(folder: "not-found/", suffix: ".js")
        static let all = [styles, scripts, unlock, notFound]

        func holds(_ path: String) -> Bool { path.hasPrefix(folder) && path.hasSuffix(suffix) }

        fileprivate func joined(from files: [String: SourceFile]) -> String {
            let paths = files.keys.filter(holds).sorted()
            return paths.compactMap { files[$0]?.whole.text }.joined(separator: "\n")
        }
    }

    static let templateSuffix = ".mustache"

    /// The text of every file, by which to tell whether a theme has changed.
    package let sources: [String: [UInt8]]
    let templates: TemplateSet
    let words: Words
    package let styles: String
    package let script: String
    /// The script of an encrypted page's shell.
    package let unlockScript: String
    package let notFoundScript: String

    /// Files are keyed by their path below `templates/`. `pageTemplates` are those that pages ask
    /// for. Logs every fault before it throws.
    package init(
        builtIn: [String: SourceFile], own: [String: SourceFile], pageTemplates: [String],
        words: Words, log: DiagnosticLog
    ) throws {
        let files = builtIn.merging(own) { _, own in own }
        let parsed = try Self.parseTemplates(in: files, words: words, log: log)
        let includes = parsed.values.flatMap(\.includes)
        let advisor = ThemeAdvisor(builtInPaths: builtIn.keys.sorted(), log: log)
        advisor.check(own, usedTemplates: includes.map(\.text) + pageTemplates)
        _ = try log.attemptAll(includes) { include in
            guard parsed[include.text] == nil else { return }
            throw Diagnostic.unknown(
                "template", include.text, among: parsed.keys.sorted(), at: include.span)
        }

        self.words = words
        sources = files.mapValues(\.bytes)
        templates = TemplateSet(parsed)
        styles = Bundle.styles.joined(from: files)
        let scripts = files.merging(builtIn.filter { $0.key.hasSuffix(".js") }) { file, original in
            file.bytes == original.bytes ? Self.withoutComments(file) : file
        }
        notFoundScript = Bundle.notFound.joined(from: scripts)
        let lookup = scripts["words.js"]?.whole.text ?? ""
        script = Self.enclosing(
            "\"use strict\";\n" + Bundle.scripts.joined(from: scripts),
            after: try words.declaration(for: .page) + lookup)
        unlockScript = Self.enclosing(
            Bundle.unlock.joined(from: scripts), after: try words.declaration(for: .unlock) + lookup
        )
    }

    /// By name, which is the path without its suffix.
    private static func parseTemplates(
        in files: [String: SourceFile], words: Words, log: DiagnosticLog
    ) throws -> [String: Template] {
        let inliner = PhraseInliner(phrase: words.phrase)
        var templates: [String: Template] = [:]
        _ = try log.attemptAll(files.filter { $0.key.hasSuffix(templateSuffix) }) { path, file in
            let name = String(path.dropLast(templateSuffix.count))
            templates[name] = try inliner.inline(into: Template(file))
        }
        return templates
    }

    /// A third of a script's weight. In the built-in ones each comment has its lines to itself or is a type
    /// in the middle of a line, and no text runs over several lines.
    private static func withoutComments(_ script: SourceFile) -> SourceFile {
        let lines = script.bytes.split(separator: .lineFeed).map { $0.drop(while: \.isSpace) }
        let kept = lines.filter { !isComment($0) }.flatMap { $0 + [.lineFeed] }
        return SourceFile(name: script.name, text: String(decoding: kept, as: UTF8.self))
    }

    private static func isComment(_ line: ArraySlice<UInt8>) -> Bool {
        if line.starts(with: "//".utf8) || line.starts(with: "*".utf8) { return true }
        // A type that code follows on its line stays.
        let isAlone = line.elementsEqual("/**".utf8) || line.last?.is("/") == true
        return line.starts(with: "/**".utf8) && isAlone
    }

    /// The code has a scope of its own inside that of the words, so that an unlock script's
    /// "use strict" still comes first in its function.
    private static func enclosing(_ code: String, after words: String) -> String {
        "(() => {\n\(words)(() => {\n\(code)\n})();\n})();\n"
    }
}
