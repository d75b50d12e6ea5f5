import Support

/// Explains YAML's surprises by showing the same line written so that it works.
enum YAMLRepair {
    /// An error whose fix quotes the value that starts at `span`.
    static func quoting(from span: SourceSpan, cause: String) -> Diagnostic {
        let line = span.line.range
        let before = span.file.text(in: line.lowerBound..<span.range.lowerBound)
        var value = span.file.text(in: span.range.lowerBound..<line.upperBound).trimmed
        var after = ""
        if before.count(where: "[{".contains) > before.count(where: "]}".contains),
            let end = value.firstIndex(where: ",]}".contains)
        {
            (value, after) = (String(value[..<end]), String(value[end...]))
        }
        let quoted =
            value.contains(where: "\"\\".contains) ? value.singleQuotedYAML : "\"\(value)\""
        return Diagnostic(
            cause, at: span, hint: "write: " + (before + quoted + after).trimmed.shortened(to: 400))
    }

    /// Finds the usual causes of a syntax error on the lines that libyaml points to.
    static func explaining(_ problem: String, at span: SourceSpan, context: SourceSpan?)
        -> Diagnostic
    {
        if problem.contains("escape") || problem.contains("hexdecimal"), let context {
            let line = context.line.range
            let quoted = context.file.text(in: context.range.lowerBound..<line.upperBound)
            let before = context.file.text(in: line.lowerBound..<context.range.lowerBound)
            return Diagnostic(
                "between double quotes, YAML takes a backslash for the start of an escape",
                at: span,
                hint: "write: "
                    + (before + quoted.replacing(#/\\\\|\\(?!")/#) { _ in #"\\"# }).trimmed
                    .shortened(to: 400))
        }
        for line in [span, context].compactMap({ $0?.line }) {
            if line.text.prefix(while: \.isWhitespace).contains("\t") {
                return Diagnostic(
                    "YAML does not allow a tab here", at: line, hint: "indent with spaces")
            }
            if let diagnostic = knownCause(in: line) { return diagnostic }
        }
        // libyaml stumbles only on a later line.
        if let colon = span.file.bytes[..<span.line.range.upperBound].firstRange(of: ":\u{A0}".utf8)
        {
            return Diagnostic(
                "YAML does not take a no-break space for a space", at: span.file.span(colon),
                hint: "type an ordinary space after the colon")
        }
        return Diagnostic(
            "this is not valid YAML: \(problem)", at: span,
            hint:
                "write each line as 'key: value', line up the keys of one level, and close every quote and bracket"
        )
    }

    private static func knownCause(in line: SourceSpan) -> Diagnostic? {
        var value = line.file.bytes[line.range].drop { $0.isSpace || $0.is("-") }
        let key = value.prefix { $0.isLetter }
        if value[key.endIndex...].starts(with: ": ".utf8) {
            value = value[(key.endIndex + 1)...].drop(while: \.isSpace)
        }
        guard let first = value.first, value.startIndex > line.range.lowerBound else { return nil }
        let whole = line.file.span(value.indices)

        if first.is("[") || (first.is("{") && whole.text.contains(": ")) {
            guard let comment = value.firstRange(of: " #".utf8),
                value[comment.upperBound...].contains(where: "]}".utf8.contains)
            else { return nil }
            let start =
                value[..<comment.lowerBound].lastIndex(where: "[{,:".utf8.contains)
                ?? value.startIndex
            let item = value[(start + 1)...].drop(while: \.isSpace)
            return quoting(
                from: line.file.span(item.indices),
                cause: "YAML takes ' #' and all that follows for a comment")
        }
        if first.is("'") || first.is("\"") {
            guard let close = value.dropFirst().firstIndex(of: first),
                value[(close + 1)...].first(where: { !$0.isSpace })?.is("#") == false
            else { return nil }
            return quoting(
                from: whole, cause: "YAML ends a value that starts with a quote at the next quote")
        }
        if "%{@`&*!".utf8.contains(first) {
            return quoting(
                from: whole,
                cause:
                    "YAML does not take a value that starts with '\(Unicode.Scalar(first))' as text"
            )
        }
        return whole.text.contains(": ")
            ? quoting(from: whole, cause: "YAML takes ': ' for the start of a value") : nil
    }
}
