import Readers
import Support

/// One of a site's databases.
package struct Database: Sendable {
    package let path: Path
    /// What its rows have as their `database`, where there are several.
    package let name: String
    /// Nil leaves it to the settings' own `source`.
    let source: SourceSettings?

    package init(_ path: Path) {
        self.init(path, name: nil, source: nil)
    }

    /// Without a `name` it goes by its file's, up to the first dot.
    init(_ path: Path, name: String?, source: SourceSettings?) {
        self.path = path
        self.name = name ?? String(path.name.split(separator: ".").first ?? "")
        self.source = source
    }
}
