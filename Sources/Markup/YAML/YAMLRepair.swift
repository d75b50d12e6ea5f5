import Support

/// Explains YAML's surprises by showing the same line written so that it works.
enum YAMLRepair {
    static let commentCause = "YAML takes ' #' and all that follows for a comment"

    /// An error whose fix quotes the value that starts at `span`. The value runs to the end of the
    /// line or, inside brackets, to the end of its item.
    static func quoting(from span: SourceSpan, cause: String) -> Diagnostic {
        let before = span.textBefore
        let rest = restOfLine(from: span).trimmed
        let isInBrackets = before.count(where: "[{".contains) > before.count(where: "]}".contains)
        let endOfItem = isInBrackets ? rest.firstIndex(where: ",]}".contains) : nil
        let end = endOfItem ?? rest.endIndex

        let value = String(rest[..<end])
        let needsSingleQuotes = value.contains("\"") || value.contains("\\")
        let quoted = needsSingleQuotes ? value.singleQuotedYAML : "\"\(value)\""
        return Diagnostic(cause, at: span, hint: hint(toWrite: before + quoted + rest[end...]))
    }

    /// Finds the usual causes of a syntax error on the lines that libyaml points to: `span`, where
    /// it gave up, and `context`, where the thing that it was reading started. Failing that, the
    /// error gives libyaml's own `problem`.
    static func explaining(
        _ problem: String, at span: SourceSpan, context: SourceSpan?
    ) -> Diagnostic {
        // The spelling is libyaml's.
        let isAboutEscape = problem.contains("escape") || problem.contains("hexdecimal")
        if isAboutEscape, let context { return backslash(at: span, inQuotesFrom: context) }

        for place in [span, context] {
            guard let line = place?.line else { continue }
            if let diagnostic = tab(in: line) ?? misreadValue(in: line) { return diagnostic }
        }
        if let diagnostic = noBreakSpace(upTo: span.line) { return diagnostic }
        return Diagnostic(
            "this is not valid YAML: \(problem)", at: span,
            hint: """
                write each line as 'key: value', line up the keys of one level, and close every \
                quote and bracket
                """)
    }

    private static func restOfLine(from span: SourceSpan) -> String {
        span.file.text(in: span.range.lowerBound..<span.line.range.upperBound)
    }

    private static func hint(toWrite line: String) -> String {
        "write: " + line.trimmed.shortened(to: 400)
    }

    // MARK: The usual causes

    /// The fix doubles each backslash that is not doubled already and does not escape a quote.
    private static func backslash(at span: SourceSpan, inQuotesFrom open: SourceSpan) -> Diagnostic
    {
        let doubled = restOfLine(from: open).replacing(#/\\\\|\\(?!")/#) { _ in #"\\"# }
        return Diagnostic(
            "between double quotes, YAML takes a backslash for the start of an escape", at: span,
            hint: hint(toWrite: open.textBefore + doubled))
    }

    private static func tab(in line: SourceSpan) -> Diagnostic? {
        let indent = line.text.prefix(while: \.isWhitespace)
        guard indent.contains("\t") else { return nil }
        return Diagnostic("YAML does not allow a tab here", at: line, hint: "indent with spaces")
    }

    /// Earlier lines are searched too, since libyaml stumbles only on a later one.
    private static func noBreakSpace(upTo line: SourceSpan) -> Diagnostic? {
        let searched = line.file.bytes[..<line.range.upperBound]
        guard let colon = searched.firstRange(of: ":\u{A0}".utf8) else { return nil }
        return Diagnostic(
            "YAML does not take a no-break space for a space", at: line.file.span(colon),
            hint: "type an ordinary space after the colon")
    }

    /// A value that was meant as text, but holds something that YAML gives a meaning.
    private static func misreadValue(in line: SourceSpan) -> Diagnostic? {
        guard let value = value(in: line), let first = value.bytes.first else { return nil }
        let holdsColon = value.text.contains(": ")
        if first.is("[") || (first.is("{") && holdsColon) { return comment(inBrackets: value) }
        if first.is("'") || first.is("\"") { return text(afterQuotes: value, quote: first) }
        if "%{@`&*!".utf8.contains(first) {
            let sign = Unicode.Scalar(first)
            let cause = "YAML does not take a value that starts with '\(sign)' as text"
            return quoting(from: value, cause: cause)
        }
        guard holdsColon else { return nil }
        return quoting(from: value, cause: "YAML takes ': ' for the start of a value")
    }

    /// What follows a line's indentation, dashes and key. Nil if it has none of those.
    private static func value(in line: SourceSpan) -> SourceSpan? {
        var value = line.bytes.drop { $0.isSpace || $0.is("-") }
        let afterKey = value.drop(while: \.isLetter)
        if afterKey.starts(with: ": ".utf8) { value = afterKey.dropFirst().drop(while: \.isSpace) }
        guard value.startIndex > line.range.lowerBound else { return nil }
        return line.file.span(value.indices)
    }

    /// `[Unit #4]`, where a comment takes the closing bracket.
    private static func comment(inBrackets value: SourceSpan) -> Diagnostic? {
        let bytes = value.bytes
        guard let comment = bytes.firstRange(of: " #".utf8),
            bytes[comment.upperBound...].contains(where: "]}".utf8.contains)
        else { return nil }
        let separator = bytes[..<comment.lowerBound].lastIndex(where: "[{,:".utf8.contains)
        let item = bytes[(separator ?? bytes.startIndex)...].dropFirst().drop(while: \.isSpace)
        return quoting(from: value.file.span(item.indices), cause: commentCause)
    }

    /// `'trip' IN tags`, where more than a comment follows the closing quote.
    private static func text(afterQuotes value: SourceSpan, quote: UInt8) -> Diagnostic? {
        let bytes = value.bytes
        guard let close = bytes.dropFirst().firstIndex(of: quote),
            let next = bytes[(close + 1)...].first(where: { !$0.isSpace }), !next.is("#")
        else { return nil }
        return quoting(
            from: value, cause: "YAML ends a value that starts with a quote at the next quote")
    }
}
