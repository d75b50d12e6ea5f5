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

    /// Raw HTML is left out with a warning, as is a fence whose name is nearly one of `blockNames`.
    package init(_ source: SourceSpan, blockNames: [String], log: DiagnosticLog) throws {
        let lines = SourceLines(source)
        var gaps: [Part] = []
        // No valid UTF-8 holds the byte 0xFF, so no page can forge a gap.
        func marker(_ part: Part) -> [UInt8] {
            gaps.append(part)
            return [0xFF] + String(gaps.count - 1).utf8 + [0xFF]
        }
        let html = try CommonMark.html(of: Array(source.file.bytes[source.range])) { node in
            switch node.kind {
            case .text(let text):
                guard text.contains("{{") else { return nil }
                return Self.splitValues(text) {
                    marker(.value(SourceText($0, at: lines.find($1, from: node.line))))
                }
            case .link(let url, let isImage):
                let span = lines.find(url, from: node.line)
                guard Self.isExternal(url) else {
                    return url.isEmpty || url.hasPrefix("#")
                        ? nil
                        : marker(
                            .link(
                                attribute: isImage ? "src" : "href",
                                target: SourceText(url, at: span)))
                }
                if CommonMark.drops(address: url) {
                    log.warn(
                        "an address of this kind is left out", at: span,
                        hint: "keep the file in content/ and link to that")
                } else if isImage, !url.hasPrefix("data:") {
                    log.warn(
                        "this image will not load, since no request leaves the site", at: span,
                        hint: "keep it in content/")
                }
                return nil
            case .fence(let info, let body):
                let name = info.trimmed.lowercased()
                let span = lines.find(info, from: node.line)
                if blockNames.contains(name) {
                    return marker(
                        .block(
                            name: SourceText(name, at: span),
                            body: lines.body(body, below: node.line)))
                }
                if let hint = Self.hint(forFence: name, among: blockNames) {
                    log.warn(
                        "there is no block \(info.quoted), so this shows as code", at: span,
                        hint: hint)
                }
                return nil
            case .rawHTML(let markup):
                if !markup.hasPrefix("<!--") {
                    log.warn(
                        "raw HTML is left out",
                        at: lines.find(String(markup.prefix { $0 != "\n" }), from: node.line),
                        hint: "write Markdown, or put the HTML in a template")
                }
                return []
            }
        }
        parts = Self.parts(of: html, gaps: gaps)
    }

    /// Nil for a fence that is plainly meant as code.
    private static func hint(forFence name: String, among blockNames: [String]) -> String? {
        if let first = blockNames.first(where: { $0 == name.prefix(while: \.isLetter) }) {
            return "write \(first.quoted) alone on this line, and its keys on the lines below"
        }
        return name.count > 3
            ? Spelling.nearest(to: name, among: blockNames).map(Spelling.offer) : nil
    }

    /// A scheme starts with a letter, so no address that is left as written can look like a gap's marker.
    private static func isExternal(_ url: String) -> Bool {
        url.hasPrefix("//")
            || (url.utf8.first?.isLetter == true
                && url.prefix { !"/?#".contains($0) }.contains(":"))
    }

    /// The text with each `{{name}}` replaced by what `marker` makes of the name and the whole tag.
    package static func splitValues(
        _ text: String, marker: (_ name: String, _ tag: String) -> [UInt8]
    ) -> [UInt8] {
        var (result, rest) = ([UInt8](), text[...])
        while let open = rest.range(of: "{{"), let close = rest[open.upperBound...].range(of: "}}")
        {
            result += rest[..<open.lowerBound].utf8
            result += marker(
                String(rest[open.upperBound..<close.lowerBound]).trimmed,
                String(rest[open.lowerBound..<close.upperBound]))
            rest = rest[close.upperBound...]
        }
        return result + rest.utf8
    }

    private static func parts(of html: [UInt8], gaps: [Part]) -> [Part] {
        // In a URL, cmark has written the marker's bytes as %FF. A quote in the text is &quot;, so only ours match.
        var html = html
        for attribute in [" href=\"", " src=\""] {
            let pieces = html.split(
                separator: Array((attribute + "%FF").utf8), omittingEmptySubsequences: false)
            html =
                Array(pieces[0])
                + pieces.dropFirst().flatMap { piece in
                    let number = piece.prefix(while: \.isDigit)
                    return [0xFF] + number + [0xFF]
                        + piece.dropFirst(number.count + "%FF\"".utf8.count)
                }
        }
        return html.split(separator: 0xFF, omittingEmptySubsequences: false).enumerated().map {
            index, piece in
            index.isMultiple(of: 2)
                ? .html(HTML(trusted: piece)) : gaps[piece.reduce(0) { $0 * 10 + $1.digitValue }]
        }
    }
}
