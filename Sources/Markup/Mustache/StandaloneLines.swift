import Support

/// Removes the lines that hold nothing but white space and tags that write nothing there, so that a
/// section's tags leave no blank lines behind.
///
/// A parent's own tags, and those of the blocks directly inside it, write nothing where they stand,
/// so any number of them may share such a line. Of other tags only one may.
struct StandaloneLines {
    /// The sections, parents and blocks that are open, innermost last.
    private var open: [TemplateToken.Kind] = []

    /// The tokens without the text of standalone lines, and with `startsLine` and
    /// `standaloneIndent` set.
    static func trim(_ tokens: [TemplateToken]) -> [TemplateToken] {
        var state = StandaloneLines()
        var trimmed: [TemplateToken] = []
        for var line in lines(of: tokens) {
            if state.isStandalone(line) {
                let indent = line[0].isText ? Array(line[0].bytes) : []
                line.removeAll(where: \.isText)
                for index in line.indices { line[index].standaloneIndent = indent }
            } else {
                line[0].startsLine = true
            }
            trimmed += line
        }
        return trimmed
    }

    /// None is empty.
    private static func lines(of tokens: [TemplateToken]) -> [[TemplateToken]] {
        var lines: [[TemplateToken]] = []
        var line: [TemplateToken] = []
        for token in tokens {
            line.append(token)
            guard token.isText, token.bytes.last == .lineFeed else { continue }
            lines.append(line)
            line = []
        }
        return line.isEmpty ? lines : lines + [line]
    }

    /// Must see every line in turn, to know which tags are open.
    private mutating func isStandalone(_ line: [TemplateToken]) -> Bool {
        var writesSomething = false
        var ordinaryTags = 0
        for token in line {
            switch token.kind {
            case .text:
                if !token.bytes.allSatisfy(\.isSpace) { writesSomething = true }
            case .variable, .unescapedVariable:
                writesSomething = true
            case .section, .invertedSection, .parent, .block:
                if isOrdinary(token.kind) { ordinaryTags += 1 }
                open.append(token.kind)
            case .end:
                let closed = open.popLast()
                if isOrdinary(closed) { ordinaryTags += 1 }
            case .partial, .comment, .delimiters:
                if isOrdinary(token.kind) { ordinaryTags += 1 }
            }
        }
        let hasTag = line.contains { !$0.isText }
        return hasTag && !writesSomething && ordinaryTags <= 1
    }

    /// Whether a tag is neither a parent's own nor directly inside one.
    private func isOrdinary(_ kind: TemplateToken.Kind?) -> Bool {
        kind != .parent && open.last != .parent
    }
}
