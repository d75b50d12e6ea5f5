import Support

/// A site's `static/` folder, whose files are published as they are.
package struct StaticFiles: Sendable {
    /// Other hidden files are wanted, such as `.well-known` and `.htaccess`.
    private static let neverPublished = [".git", ".DS_Store"]

    private let folder: Path

    package init(folder: Path) {
        self.folder = folder
    }

    /// The styles that every page loads after the theme's, if there are any.
    var customStyles: Path? { file(at: "custom.css") }

    func file(at path: String) -> Path? { (folder / path).isFile ? folder / path : nil }

    /// By their path in the output.
    func all() throws -> [String: Path] {
        var files: [String: Path] = [:]
        for path in try folder.files(includingHidden: true) {
            if Path.split(path).contains(where: Self.neverPublished.contains) { continue }
            files[path] = folder / path
        }
        return files
    }
}
