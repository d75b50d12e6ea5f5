/// The line on which a span starts, and the carets that go under the span. A long line is cut on
/// both sides, so that the span stays in view.
struct Excerpt {
    /// In characters.
    private static let longestContext = 80
    private static let keptOfLongLead = 60
    private static let longestMark = 100

    let line: String
    let carets: String

    init(of span: SourceSpan) {
        func shown(_ range: Range<Int>) -> String {
            span.file.text(in: range).replacing("\t", with: " ").printable
        }
        let lineRange = span.line.range
        let markStart = span.range.lowerBound
        let markEnd = min(span.range.upperBound, lineRange.upperBound)

        var lead = shown(lineRange.lowerBound..<markStart)
        if lead.count > Self.longestContext { lead = "…" + lead.suffix(Self.keptOfLongLead) }
        let marked = shown(markStart..<markEnd).shortened(to: Self.longestMark)
        let rest = shown(markEnd..<lineRange.upperBound).shortened(to: Self.longestContext)

        line = lead + marked + rest
        let indent = String(repeating: " ", count: lead.displayWidth)
        carets = indent + String(repeating: "^", count: max(1, marked.displayWidth))
    }
}
