import BuiltIn
import Ledger
import Support

/// The pages, theme and words that are compiled into the program, as files that errors can quote.
enum BuiltInFiles {
    /// The fingerprints of pages as earlier releases had them. Add one whenever a page changes.
    private static let formerPages = [
        "accounts.md": ["2dc8cdb9fce0f6e9"],
        "budget.md": ["0c7b51871532267b"],
        "business.md": ["5f89c864c967d21f"],
        "cashflow.md": ["f2aab87d88ad1a3d"],
        "categories.md": ["1c70982fe8bae8c4", "2acecd8e374d7bb8"],
        "income.md": ["4e91f42c5bdb19c8"],
        "index.md": ["9f35c0a0c4f967a9", "65c9e8b163c1caea"],
        "largest.md": ["eb5e5134536f6d95"],
        "months.md": ["7094d03dce290184"],
        "payees.md": ["38b75c7480ee33a7", "acb80455e8337f5c"],
        "recurring.md": ["9978c0e89cbfede6"],
        "years.md": ["1dc8db1ed8677288"],
    ]

    /// Whether a file is a page that an earlier release wrote out, unchanged.
    static func isFormerPage(_ file: SourceFile, named name: String) -> Bool {
        formerPages[name]?.contains(file.bytes.fingerprint) ?? false
    }

    /// By their path below `content/`.
    static var pages: [String: SourceFile] { files(in: "content") }

    /// By their path below `templates/`.
    static var theme: [String: SourceFile] { files(in: "templates") }

    static func words(in language: Language) -> SourceFile {
        let name = language.rawValue + ".yml"
        return SourceFile(
            name: "(built in) " + name, text: BuiltIn.files(in: "resources/words")[name] ?? "")
    }

    private static func files(in folder: String) -> [String: SourceFile] {
        var files: [String: SourceFile] = [:]
        for (path, text) in BuiltIn.files(in: folder) {
            files[path] = SourceFile(name: "(built in) \(folder)/\(path)", text: text)
        }
        return files
    }
}
