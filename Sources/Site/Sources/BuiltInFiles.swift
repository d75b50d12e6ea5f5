import BuiltIn
import Support

/// The pages, theme and words that are compiled into the program, as files that errors can quote.
enum BuiltInFiles {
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
