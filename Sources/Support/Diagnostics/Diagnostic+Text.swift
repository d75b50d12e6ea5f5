extension Diagnostic: CustomStringConvertible {
    /// `file:line:column: error: cause`, the line with a caret, and the fix. Safe to print on a terminal.
    package var description: String {
        var hintLines = (hint ?? "").split(separator: "\n").map { String($0).printable }
        var lines = ["\(severity.rawValue): \(message.printable)"]
        if let span {
            let (line, column) = span.position
            lines[0] = "\(span.file.name.printable):\(line):\(column): \(lines[0])"
            let (excerpt, carets) = Self.excerpt(of: span)
            lines.append("  " + excerpt)
            lines.append("  " + carets + (hintLines.isEmpty ? "" : " " + hintLines.removeFirst()))
        }
        return (lines + hintLines.map { "  " + $0 }).joined(separator: "\n")
    }

    private static func excerpt(of span: SourceSpan) -> (line: String, carets: String) {
        let line = span.file.lineRange(containing: span.range.lowerBound)
        let markEnd = min(span.range.upperBound, line.upperBound)
        func shown(_ range: Range<Int>) -> String {
            span.file.text(in: range).replacing("\t", with: " ").printable
        }

        let before = shown(line.lowerBound..<span.range.lowerBound)
        let lead = before.count > 80 ? "…" + before.suffix(60) : before
        let marked = shown(span.range.lowerBound..<markEnd).shortened(to: 100)
        let rest = shown(markEnd..<line.upperBound).shortened(to: 80)
        let indent = String(repeating: " ", count: lead.displayWidth)
        return (
            lead + marked + rest,
            indent + String(repeating: "^", count: max(1, marked.displayWidth))
        )
    }
}
