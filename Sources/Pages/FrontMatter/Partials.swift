import Ledger
import Support

/// The Markdown files whose names start with an underscore. `{{>name}}` includes `_name.md`, from beside
/// the file that says so or else from the top of `content/`.
package struct Partials: Sendable {
    /// By their path below `content/` without its extension, as pages are named.
    private var files: [String: SourceFile] = [:]
    /// Those that some file includes, which are no pages.
    package private(set) var included: Set<String> = []

    package init(among all: [String: SourceFile] = [:]) {
        files = all.filter { name, _ in Path.split(name).last?.hasPrefix("_") == true }
        guard !files.isEmpty else { return }
        for (holder, file) in all {
            for match in file.whole.text.matches(of: #/\{\{\s*>([^{}\n]*)\}\}/#) {
                if let name = name(of: String(match.1), in: holder) { included.insert(name) }
            }
        }
    }

    package var unused: [String] { files.keys.filter { !included.contains($0) }.sorted() }

    /// Throws if there is none.
    func partial(for tag: SourceText, in holder: String) throws -> (name: String, file: SourceFile)
    {
        let written = String(tag.text.dropFirst())
        guard let name = name(of: written, in: holder), let file = files[name] else {
            let wanted = Self.fileName(for: written) + ".md"
            let nearest = Spelling.nearest(
                to: wanted, among: files.keys.sorted().map { $0 + ".md" })
            throw Diagnostic(
                "there is no partial \(wanted.quoted)", at: tag.span,
                hint: nearest.map(Spelling.offer) ?? "make that file among the pages")
        }
        return (name, file)
    }

    private func name(of written: String, in holder: String) -> String? {
        let fileName = Self.fileName(for: written)
        return [holder, ""].lazy.compactMap { LinkTarget(fileName, from: $0).path }.first {
            files[$0] != nil
        }
    }

    /// `tax/_note` for `tax/note`, which may be written with its underscore and its extension too.
    private static func fileName(for written: String) -> String {
        let text = written.trimmed.normalized
        var steps = Path.split(text.hasSuffix(".md") ? String(text.dropLast(".md".count)) : text)
        let last = steps.popLast() ?? ""
        return (steps + ["_" + last.trimmingPrefix("_")]).joined(separator: "/")
    }
}
