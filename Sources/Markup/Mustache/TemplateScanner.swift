import Support

/// A piece of a template: a tag, or text that stops at the end of its line.
struct TemplateToken {
    /// The character after the opening braces, `nil` for a variable, and `" "` for text.
    let sigil: Character?
    let name: String
    let span: SourceSpan
    var startsLine = false
    /// Set for a tag that has its line to itself, to the white space before it.
    var standaloneIndent: [UInt8]?

    var isText: Bool { sigil == " " }
    var bytes: ArraySlice<UInt8> { span.file.bytes[span.range] }
}

/// Cuts a template into tokens, and removes the lines that hold nothing but tags that write nothing there.
enum TemplateScanner {
    static func tokens(of file: SourceFile) throws -> [TemplateToken] {
        var lines: [[TemplateToken]] = [[]]
        for token in try scan(file) {
            lines[lines.count - 1].append(token)
            if token.isText, token.bytes.last == .lineFeed { lines.append([]) }
        }
        var open: [Character] = []
        return lines.flatMap { trim($0, open: &open) }
    }

    private static func scan(_ file: SourceFile) throws -> [TemplateToken] {
        let bytes = file.bytes
        var (opener, closer) = (Array("{{".utf8), Array("}}".utf8))
        var (tokens, position) = ([TemplateToken](), 0)
        func find(_ pattern: [UInt8], from start: Int) -> Int? {
            (start..<bytes.count).first {
                bytes[$0] == pattern[0] && bytes[$0...].starts(with: pattern)
            }
        }
        while position < bytes.count {
            let start = find(opener, from: position) ?? bytes.count
            while position < start {
                let end = bytes[position..<start].firstIndex(of: .lineFeed).map { $0 + 1 } ?? start
                tokens.append(TemplateToken(sigil: " ", name: "", span: file.span(position..<end)))
                position = end
            }
            guard start < bytes.count else { break }
            let inside = start + opener.count
            let sigil = bytes.dropFirst(inside).first.flatMap {
                "#^/!>&{=<$".utf8.contains($0) ? Character(Unicode.Scalar($0)) : nil
            }
            let ending =
                (sigil == "{" ? Array("}".utf8) : sigil == "=" ? Array("=".utf8) : []) + closer
            let nameStart = inside + (sigil == nil ? 0 : 1)
            guard let end = find(ending, from: nameStart) else {
                throw Diagnostic(
                    "this tag is never closed", at: file.span(start..<nameStart),
                    hint: "end it with \(String(decoding: ending, as: UTF8.self))")
            }
            position = end + ending.count
            let token = TemplateToken(
                sigil: sigil, name: file.text(in: nameStart..<end).trimmed,
                span: file.span(start..<position))
            if sigil == "=" {
                let pair = token.name.split(whereSeparator: \.isWhitespace).map { Array($0.utf8) }
                guard pair.count == 2 else {
                    throw Diagnostic("give two delimiters, as in {{=<% %>=}}", at: token.span)
                }
                (opener, closer) = (pair[0], pair[1])
            }
            tokens.append(token)
        }
        return tokens
    }

    /// A parent's own tags, and those of the blocks directly inside it, write nothing where they stand, so any number
    /// of them may share a standalone line. Of other tags only one may.
    private static func trim(_ line: [TemplateToken], open: inout [Character]) -> [TemplateToken] {
        var (ordinaryTags, hasOutput) = (0, false)
        for token in line {
            switch token.sigil {
            case " ": hasOutput = hasOutput || !token.bytes.allSatisfy(\.isSpace)
            case nil, "&", "{": hasOutput = true
            case "/": ordinaryTags += open.popLast() == "<" || open.last == "<" ? 0 : 1
            case let sigil?:
                ordinaryTags += sigil == "<" || open.last == "<" ? 0 : 1
                if "#^<$".contains(sigil) { open.append(sigil) }
            }
        }
        var line = line
        guard !hasOutput, ordinaryTags <= 1, line.contains(where: { !$0.isText }) else {
            if !line.isEmpty { line[0].startsLine = true }
            return line
        }
        let indent = line[0].isText ? Array(line[0].bytes) : []
        line.removeAll(where: \.isText)
        for index in line.indices { line[index].standaloneIndent = indent }
        return line
    }
}
