import Foundation
import Support

/// Markdown turned into HTML with gaps, which each page made from it fills in its own way.
package struct MarkdownDocument: Sendable {
    package enum Part: Sendable {
        case html(HTML)
        /// `{{name}}` outside code.
        case value(SourceText)
        /// The `href` or `src` attribute of a link or image that points into the site.
        case link(attribute: String, target: SourceText)
        /// A fenced block of one of the asked-for names, with the place of its body.
        case block(name: SourceText, body: SourceSpan)
    }

    package let parts: [Part]

    /// Raw HTML is left out with a warning. A fence whose name is nearly one of `blockNames` shows
    /// as code, also with a warning.
    package init(_ source: SourceSpan, blockNames: [String], log: DiagnosticLog) throws {
        var finder = GapFinder(lines: SourceLines(source), blockNames: blockNames, log: log)
        let html = try CommonMark.html(of: Array(source.bytes)) { node in
            finder.replacement(for: node)
        }
        parts = finder.gaps.parts(of: html)
    }

    /// The text with each `{{name}}` replaced by what `marker` makes of the name and the whole tag.
    package static func replacingValues(
        _ text: String, marker: (_ name: String, _ tag: String) -> [UInt8]
    ) -> [UInt8] {
        var result: [UInt8] = []
        var rest = text[...]
        while let open = rest.range(of: "{{") {
            guard let close = rest[open.upperBound...].range(of: "}}") else { break }
            let name = String(rest[open.upperBound..<close.lowerBound]).trimmed
            let tag = String(rest[open.lowerBound..<close.upperBound])
            result += rest[..<open.lowerBound].utf8
            result += marker(name, tag)
            rest = rest[close.upperBound...]
        }
        return result + rest.utf8
    }
}
