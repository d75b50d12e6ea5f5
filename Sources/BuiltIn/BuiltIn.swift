/// The repository's `content/`, `templates/` and `resources/`, as compiled into the program.
/// `Plugins/EmbedFiles` writes the `embeddedFiles` that this reads.
package enum BuiltIn {
    package static let version = "0.2.0"

    /// The text of each file below a folder, by its path from there.
    package static func files(in folder: String) -> [String: String] {
        let prefix = folder + "/"
        var files: [String: String] = [:]
        for (path, text) in embeddedFiles where path.hasPrefix(prefix) {
            files[String(path.dropFirst(prefix.count))] = text
        }
        return files
    }
}
