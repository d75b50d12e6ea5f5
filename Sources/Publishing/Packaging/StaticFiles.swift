import Pages
import Support

/// A site's `static/` folder, whose files are published as they are.
package struct StaticFiles: Sendable {
    /// Other hidden files are wanted, such as `.well-known` and `.htaccess`.
    private static let neverPublished = [".git", ".DS_Store"]

    /// What a site needs beside its pages, and says nothing of money.
    private static var furniture: some RegexComponent {
        #/(?i)\.(css|js|mjs|map|woff2?|ttf|otf|eot|ico|webmanifest)$|(^|/)(\.|_headers$|_redirects$|cname$|robots\.txt$|favicon|apple-touch-icon|404\.html$)/#
    }

    private let folder: Path
    private let logo: Path?

    /// The `logo` joins them, unless it is among them.
    package init(folder: Path, logo: Path? = nil) {
        self.folder = folder
        self.logo = logo
    }

    /// In the output.
    package var logoPath: String? {
        logo.map {
            folder.contains($0)
                ? $0.relative(to: folder)
                : "assets/logo." + ($0.name.split(separator: ".").last ?? "").lowercased()
        }
    }

    /// The styles that every page loads after the theme's, if there are any.
    var customStyles: Path? { file(at: "custom.css") }

    func file(at path: String) -> Path? {
        path == logoPath ? logo : (folder / path).isFile ? folder / path : nil
    }

    /// Those that a reader would take to be as private as the pages. A picture that the theme or the
    /// styles name is not among them.
    func documents(beside theme: Theme) throws -> [String] {
        let files = try all()
        let styles = try files.filter { $0.key.hasSuffix(".css") }.values.map { try $0.read() }
        let sources = styles + theme.sources.values
        return files.keys.sorted().filter { path in
            guard path != logoPath, !path.contains(Self.furniture) else { return false }
            let name = Array((Path.split(path).last ?? "").utf8)
            return !path.mediaType.hasPrefix("image/")
                || !sources.contains { $0.firstRange(ofBytes: name) != nil }
        }
    }

    /// By their path in the output.
    func all() throws -> [String: Path] {
        var files: [String: Path] = [:]
        for path in try folder.files(includingHidden: true) {
            if Path.split(path).contains(where: Self.neverPublished.contains) { continue }
            files[path] = folder / path
        }
        if let logoPath { files[logoPath] = logo }
        return files
    }
}
