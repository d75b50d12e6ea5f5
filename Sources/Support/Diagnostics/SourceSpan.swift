/// A stretch of a source file, in bytes.
package struct SourceSpan: Hashable, Sendable {
    /// A place as an editor shows it, counted from 1. Columns count characters.
    package struct Position: Hashable, Sendable {
        package let line: Int
        package let column: Int
    }

    package let file: SourceFile
    package let range: Range<Int>

    package var text: String { file.text(in: range) }
    package var bytes: ArraySlice<UInt8> { file.bytes[range] }

    /// The whole line on which the span starts.
    package var line: SourceSpan { file.span(file.lineRange(containing: range.lowerBound)) }

    /// What comes before the span on its first line.
    package var textBefore: String { file.text(in: line.range.lowerBound..<range.lowerBound) }

    /// Where the span starts. This reads the file from its start, so it is for messages only.
    package var position: Position {
        let linesBefore = file.bytes[..<range.lowerBound].count { $0 == .lineFeed }
        return Position(line: linesBefore + 1, column: textBefore.count + 1)
    }
}
