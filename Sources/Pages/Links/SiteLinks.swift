import Ledger
import Support

/// Where the links in the pages' text lead, and the files that they bring into the site.
package struct SiteLinks: Sendable {
    struct Destination: Sendable {
        /// Relative to the output folder.
        let path: String
        /// The `?` or `#` part of the link, as written.
        let suffix: String
    }

    /// Links that cmark gives no exact place for share a span, so the text is part of the key.
    private struct Key: Hashable {
        let span: SourceSpan
        let text: String
    }

    /// The files of `content/` and of rows to publish, by their path in the output.
    package internal(set) var files: [String: Path] = [:]
    /// Where in the output each file of a row is, by its field and by its path as the row has it.
    var rowFiles: [Field: [String: String]] = [:]
    /// The files of the rows that each page lists. Both are paths in the output.
    var rowFilesByPage: [String: [String]] = [:]
    private var destinations: [Key: Destination] = [:]

    /// Nil if the link's page is not written.
    subscript(link: TextLink) -> Destination? {
        get { destinations[Key(span: link.target.span, text: link.target.text)] }
        set { destinations[Key(span: link.target.span, text: link.target.text)] = newValue }
    }
}
