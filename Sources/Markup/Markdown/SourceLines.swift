import Support

/// Finds things in the source from the line numbers that cmark gives, which count from 1.
struct SourceLines {
    /// How many bytes a search covers, so that a page of many links is not searched end to end for
    /// each.
    private static let searchLength = 4096

    private let source: SourceSpan
    private let lineStarts: [Int]

    init(_ source: SourceSpan) {
        self.source = source
        var lineStarts = [source.range.lowerBound]
        for offset in source.range where source.file.bytes[offset] == .lineFeed {
            lineStarts.append(offset + 1)
        }
        self.lineStarts = lineStarts
    }

    /// The first place that spells `text` on or soon after a line, or else that line.
    func find(_ text: String, from line: Int) -> SourceSpan {
        let start = start(of: line)
        let nearby = source.file.bytes[start...].prefix(Self.searchLength)
        if let range = nearby.firstRange(ofBytes: Array(text.utf8)) {
            return source.file.span(range)
        }
        return source.file.span(source.file.lineRange(containing: start))
    }

    /// The lines of a fence's body, whose `text` cmark gave.
    ///
    /// Inside a quotation they start with `>`, which is not part of the body. There the body gets a
    /// file of its own, with the same name and the same line numbers.
    func body(_ text: String, below line: Int) -> SourceSpan {
        let lineCount = text.utf8.count { $0 == .lineFeed }
        let span = source.file.span(start(of: line + 1)..<start(of: line + 1 + lineCount))
        if Self.withoutSpace(span.text) == Self.withoutSpace(text) { return span }

        let linesBefore = String(repeating: "\n", count: span.position.line - 1)
        return SourceFile(name: source.file.name, text: linesBefore + text).whole
    }

    private func start(of line: Int) -> Int {
        guard line <= lineStarts.count else { return source.range.upperBound }
        return lineStarts[max(0, line - 1)]
    }

    private static func withoutSpace(_ text: String) -> String {
        text.filter { !$0.isWhitespace }
    }
}
