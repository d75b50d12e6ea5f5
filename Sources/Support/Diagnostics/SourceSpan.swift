/// A stretch of a source file, in bytes.
package struct SourceSpan: Hashable, Sendable {
    package let file: SourceFile
    package let range: Range<Int>

    package var text: String { file.text(in: range) }

    /// Where the span starts, counted from 1. Columns count characters.
    package var position: (line: Int, column: Int) {
        let lineStart = file.lineRange(containing: range.lowerBound).lowerBound
        let line = file.bytes[..<lineStart].count { $0 == .lineFeed } + 1
        return (line, file.text(in: lineStart..<range.lowerBound).count + 1)
    }

    /// The whole line on which the span starts.
    package var line: SourceSpan { file.span(file.lineRange(containing: range.lowerBound)) }
}

/// A value as the program sees it, with the place where it was written, perhaps quoted or folded over lines.
package struct SourceText: Sendable {
    package let text: String
    package let span: SourceSpan

    package init(_ text: String, at span: SourceSpan) {
        self.text = text
        self.span = span
    }

    /// A text that stands alone, such as a command-line argument.
    package init(_ text: String, named name: String) {
        self.init(text, at: SourceFile(name: name, text: text).whole)
    }

    /// Where some bytes of `text` were written. Quotes, escapes and indentation in between are stepped over.
    package func span(of range: Range<Int>) -> SourceSpan {
        let source = span.file.bytes
        var cursor = span.range.lowerBound
        var start: Int?
        for (offset, byte) in text.utf8.prefix(range.upperBound).enumerated() where !byte.isSpace {
            guard let found = source[cursor..<span.range.upperBound].firstIndex(of: byte) else {
                return span
            }
            if offset >= range.lowerBound, start == nil { start = found }
            cursor = found + 1
        }
        return span.file.span((start ?? cursor)..<cursor)
    }
}
