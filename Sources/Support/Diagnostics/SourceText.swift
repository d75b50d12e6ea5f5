/// A value as the program sees it, with the place where it was written, perhaps quoted or folded
/// over lines.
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

    /// Where some bytes of `text` were written.
    ///
    /// Each byte but white space is matched with the next one like it in the source, which steps
    /// over quotes, backslashes and indentation. If one has no match, as when an escape stands for
    /// it, the answer is the whole span.
    package func span(of range: Range<Int>) -> SourceSpan {
        var unmatched = span.bytes
        var start: Int?
        for (offset, byte) in text.utf8.prefix(range.upperBound).enumerated() where !byte.isSpace {
            guard let match = unmatched.firstIndex(of: byte) else { return span }
            if offset >= range.lowerBound, start == nil { start = match }
            unmatched = unmatched[(match + 1)...]
        }
        let end = unmatched.startIndex
        return span.file.span((start ?? end)..<end)
    }
}
