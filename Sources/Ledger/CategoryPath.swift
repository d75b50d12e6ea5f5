import Support

/// A category is a path of levels joined by colons.
package enum CategoryPath {
    package static func levels(_ path: String) -> [String] {
        path.unicodeScalars.split(separator: ":", omittingEmptySubsequences: false).map {
            String($0)
        }
    }

    /// `Food`, `Food:Coffee` and so on down to `path`, or to `depth` levels.
    package static func lineage(_ path: String, depth: Int? = nil) -> [String] {
        let levels = levels(path).prefix(min(depth ?? .max, Limits.nesting))
        return levels.indices.map { levels[...$0].joined(separator: ":") }
    }
}
