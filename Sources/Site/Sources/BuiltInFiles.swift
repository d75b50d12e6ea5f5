import BuiltIn
import Ledger
import Support

/// The pages, theme and words that are compiled into the program, as files that errors can quote.
enum BuiltInFiles {
    /// The fingerprints of pages as earlier releases had them. Add one whenever a page changes.
    private static let formerPages = [
        "categories.md": ["1c70982fe8bae8c4"],
        "index.md": ["9f35c0a0c4f967a9"],
        "payees.md": ["38b75c7480ee33a7"],
    ]

    /// Whether a file is a page that an earlier release wrote out, unchanged.
    static func isFormerPage(_ file: SourceFile, named name: String) -> Bool {
        formerPages[name]?.contains(file.bytes.fingerprint) ?? false
    }

    /// By their path below `content/`.
    static var pages: [String: SourceFile] { files(in: "content") }

    /// By their path below `templates/`.
    static var theme: [String: SourceFile] { files(in: "templates") }

    static var englishWords: SourceFile {
        files(in: "resources/words")["en.yml"] ?? SourceFile(name: "en.yml", text: "")
    }

    private static func files(in folder: String) -> [String: SourceFile] {
        var files: [String: SourceFile] = [:]
        for (path, text) in BuiltIn.files(in: folder) {
            files[path] = SourceFile(name: "(built in) \(folder)/\(path)", text: text)
        }
        return files
    }
}
