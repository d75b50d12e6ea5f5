import Support

/// Decides which nodes of a Markdown document become gaps, and warns of those that will not come
/// out as their writer expects.
struct GapFinder {
    /// A shorter name, such as `c` or `sql`, is within a slip of too many words.
    private static let shortestMisspeltName = 4

    private let lines: SourceLines
    private let blockNames: [String]
    private let log: DiagnosticLog
    private(set) var gaps = Gaps()

    init(lines: SourceLines, blockNames: [String], log: DiagnosticLog) {
        self.lines = lines
        self.blockNames = blockNames
        self.log = log
    }

    /// What takes a node's place in the HTML, or nil if it stays as it is.
    mutating func replacement(for node: CommonMark.Node) -> [UInt8]? {
        switch node.kind {
        case .text(let text):
            return markingValues(in: text, line: node.line)
        case .link(let url, let isImage):
            return marker(forLinkTo: url, isImage: isImage, line: node.line)
        case .fence(let info, let body):
            return marker(forFence: info, body: body, line: node.line)
        case .rawHTML(let markup):
            warn(ofRawHTML: markup, line: node.line)
            return []
        }
    }

    private mutating func markingValues(in text: String, line: Int) -> [UInt8]? {
        guard text.contains("{{") else { return nil }
        return MarkdownDocument.replacingValues(text) { name, tag in
            let value = SourceText(name, at: lines.find(tag, from: line))
            return gaps.add(.value(value))
        }
    }

    private func warn(ofRawHTML markup: String, line: Int) {
        let isComment = markup.hasPrefix("<!--")
        guard !isComment else { return }
        let firstLine = String(markup.prefix { $0 != "\n" })
        log.warn(
            "raw HTML is left out", at: lines.find(firstLine, from: line),
            hint: "write Markdown, or put the HTML in a template")
    }

    // MARK: Links

    private mutating func marker(forLinkTo url: String, isImage: Bool, line: Int) -> [UInt8]? {
        let staysOnPage = url.isEmpty || url.hasPrefix("#")
        if staysOnPage { return nil }
        let target = SourceText(url, at: lines.find(url, from: line))
        if Self.isExternal(url) {
            check(external: target, isImage: isImage)
            return nil
        }
        return gaps.add(.link(attribute: isImage ? "src" : "href", target: target))
    }

    /// A scheme starts with a letter, so no address that is left as written can look like a gap's
    /// marker.
    private static func isExternal(_ url: String) -> Bool {
        if url.hasPrefix("//") { return true }
        let firstSegment = url.prefix { !"/?#".contains($0) }
        return url.utf8.first?.isLetter == true && firstSegment.contains(":")
    }

    private func check(external address: SourceText, isImage: Bool) {
        if CommonMark.drops(address: address.text) {
            log.warn(
                "an address of this kind is left out", at: address.span,
                hint: "keep the file in content/ and link to that")
        } else if isImage, !address.text.hasPrefix("data:") {
            log.warn(
                "this image will not load, since no request leaves the site", at: address.span,
                hint: "keep it in content/")
        }
    }

    // MARK: Fences

    private mutating func marker(forFence info: String, body: String, line: Int) -> [UInt8]? {
        let name = SourceText(info.trimmed.lowercased(), at: lines.find(info, from: line))
        if blockNames.contains(name.text) {
            return gaps.add(.block(name: name, body: lines.body(body, below: line)))
        }
        if let hint = hint(forFence: name.text) {
            let message = "there is no block \(info.quoted), so this shows as code"
            log.warn(message, at: name.span, hint: hint)
        }
        return nil
    }

    /// Nil for a fence that is plainly meant as code.
    private func hint(forFence name: String) -> String? {
        let firstWord = String(name.prefix(while: \.isLetter))
        if blockNames.contains(firstWord) {
            return "write \(firstWord.quoted) alone on this line, and its keys on the lines below"
        }
        guard name.count >= Self.shortestMisspeltName else { return nil }
        return Spelling.nearest(to: name, among: blockNames).map(Spelling.offer)
    }
}
