import Support

/// A category is a path of levels joined by colons, such as `Food:Coffee`.
package enum CategoryPath {
    /// The levels from the top down, empty ones included.
    package static func levels(_ path: String) -> [String] {
        // By scalars, since a colon and an accent form one `Character`.
        let levels = path.unicodeScalars.split(separator: ":", omittingEmptySubsequences: false)
        return levels.map { String($0) }
    }

    /// `Food`, `Food:Coffee` and so on down to `path`, or to `depth` levels. Levels past the limit
    /// on nesting are left out.
    package static func lineage(_ path: String, depth: Int? = nil) -> [String] {
        let deepest = min(depth ?? Limits.nesting, Limits.nesting)
        let levels = levels(path).prefix(deepest)
        return levels.indices.map { last in levels[...last].joined(separator: ":") }
    }
}
