import Support

/// Some bytes of a predicate. The position in the file is worked out only for a message.
struct Place: Sendable {
    let source: SourceText
    let range: Range<Int>

    var span: SourceSpan { source.span(of: range) }
    var text: String { String(decoding: Array(source.text.utf8)[range], as: UTF8.self) }

    /// From the start of this place to the end of a later one.
    func through(_ end: Place) -> Place {
        Place(source: source, range: range.lowerBound..<end.range.upperBound)
    }

    func error(_ message: String, hint: String? = nil) -> Diagnostic {
        Diagnostic(message, at: span, hint: hint)
    }
}
