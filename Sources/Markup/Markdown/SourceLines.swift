import Support

/// Finds things in the source from the line numbers that cmark gives.
struct SourceLines {
    private let source: SourceSpan
    private let starts: [Int]

    init(_ source: SourceSpan) {
        self.source = source
        starts =
            [source.range.lowerBound]
            + source.range.filter { source.file.bytes[$0] == .lineFeed }.map { $0 + 1 }
    }

    private func start(of line: Int) -> Int {
        line - 1 < starts.count ? starts[max(0, line - 1)] : source.range.upperBound
    }

    /// The first place that spells `text` on or soon after a line, or else that line.
    func find(_ text: String, from line: Int) -> SourceSpan {
        let start = start(of: line)
        let range =
            text.isEmpty ? nil : source.file.bytes[start...].prefix(4096).firstRange(of: text.utf8)
        return source.file.span(range ?? source.file.lineRange(containing: start))
    }

    /// The lines of a fence's body. Inside a quotation they start with `>`, so there the body stands for itself.
    func body(_ text: String, below line: Int) -> SourceSpan {
        let span = source.file.span(
            start(of: line + 1)..<start(of: line + 1 + text.utf8.count { $0 == .lineFeed }))
        guard span.text.filter({ !$0.isWhitespace }) != text.filter({ !$0.isWhitespace }) else {
            return span
        }
        return SourceFile(
            name: source.file.name,
            text: String(repeating: "\n", count: span.position.line - 1) + text
        )
        .whole
    }
}
