import Support

/// A category is a path of levels joined by colons, such as `Food:Coffee`.
package enum CategoryPath {
    /// The levels from the top down, empty ones included.
    package static func levels(_ path: String) -> [String] {
        // By bytes, since a colon and an accent form one `Character`.
        var path = path
        return path.withUTF8 { bytes in
            bytes.split(separator: UInt8(ascii: ":"), omittingEmptySubsequences: false).map {
                String(decoding: UnsafeBufferPointer(rebasing: $0), as: UTF8.self)
            }
        }
    }

    /// `Food`, `Food:Coffee` and so on down to `path`, or to `depth` levels. Levels past the limit
    /// on nesting are left out.
    package static func lineage(_ path: String, depth: Int? = nil) -> [String] {
        let deepest = min(depth ?? Limits.nesting, Limits.nesting)
        var path = path
        return path.withUTF8 { bytes in
            let ends = bytes.indices.filter { bytes[$0].is(":") } + [bytes.count]
            return ends.prefix(deepest).map {
                String(decoding: UnsafeBufferPointer(rebasing: bytes[..<$0]), as: UTF8.self)
            }
        }
    }
}
