/// The repository's `content/`, `templates/` and `resources/`, as compiled into the program.
package enum BuiltIn {
    package static let version = "0.1.0"

    /// The text of each file below a folder, by its path from there.
    package static func files(in folder: String) -> [String: String] {
        let prefix = folder + "/"
        let entries = embeddedFiles.filter { $0.key.hasPrefix(prefix) }
        return Dictionary(
            uniqueKeysWithValues: entries.map { (String($0.key.dropFirst(prefix.count)), $0.value) }
        )
    }
}
