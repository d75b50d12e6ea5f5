import Support

/// Cuts a template into tags and text, and follows the tags that change the delimiters.
struct TemplateScanner {
    private let file: SourceFile
    private var opener = Array("{{".utf8)
    private var closer = Array("}}".utf8)
    private var position = 0
    private var tokens: [TemplateToken] = []

    /// Throws on a tag that is never closed.
    static func tokens(of file: SourceFile) throws -> [TemplateToken] {
        var scanner = TemplateScanner(file: file)
        while let tagStart = scanner.find(scanner.opener, from: scanner.position) {
            scanner.scanText(upTo: tagStart)
            try scanner.scanTag()
        }
        scanner.scanText(upTo: file.bytes.count)
        return scanner.tokens
    }

    private init(file: SourceFile) {
        self.file = file
    }

    private mutating func scanText(upTo end: Int) {
        while position < end {
            let lineFeed = file.bytes[position..<end].firstIndex(of: .lineFeed)
            let textEnd = lineFeed.map { $0 + 1 } ?? end
            tokens.append(TemplateToken(kind: .text, name: "", span: file.span(position..<textEnd)))
            position = textEnd
        }
    }

    private mutating func scanTag() throws {
        let start = position
        var nameStart = start + opener.count
        var kind = TemplateToken.Kind.variable
        var ending = closer
        if let sigil = file.bytes[nameStart...].first, let marked = TemplateToken.Kind(sigil: sigil)
        {
            kind = marked
            nameStart += 1
            // These two sigils come in pairs: `{{{name}}}` and `{{=<% %>=}}`.
            if sigil.is("{") { ending = "}".utf8 + closer }
            if sigil.is("=") { ending = "=".utf8 + closer }
        }
        guard let nameEnd = find(ending, from: nameStart) else {
            throw Diagnostic(
                "this tag is never closed", at: file.span(start..<nameStart),
                hint: "end it with \(String(decoding: ending, as: UTF8.self))")
        }

        position = nameEnd + ending.count
        let name = file.text(in: nameStart..<nameEnd).trimmed
        let token = TemplateToken(kind: kind, name: name, span: file.span(start..<position))
        if kind == .delimiters { try changeDelimiters(to: token) }
        tokens.append(token)
    }

    private mutating func changeDelimiters(to token: TemplateToken) throws {
        let delimiters = token.name.split(whereSeparator: \.isWhitespace)
        guard delimiters.count == 2 else {
            throw Diagnostic("give two delimiters, as in {{=<% %>=}}", at: token.span)
        }
        opener = Array(delimiters[0].utf8)
        closer = Array(delimiters[1].utf8)
    }

    /// `pattern` is not empty.
    private func find(_ pattern: [UInt8], from start: Int) -> Int? {
        let bytes = file.bytes
        return (start..<bytes.count).first { offset in
            bytes[offset] == pattern[0] && bytes[offset...].starts(with: pattern)
        }
    }
}
