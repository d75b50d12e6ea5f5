import Support

/// A YAML value and where it was written. Scalars stay text: the key that holds one decides its type.
package struct YAMLNode: Sendable {
    package enum Content: Sendable {
        case null
        case scalar(String, isQuoted: Bool)
        case sequence([YAMLNode])
        case mapping([(key: SourceText, value: YAMLNode)])
    }

    package let content: Content
    package let span: SourceSpan

    var isCollection: Bool {
        switch content {
        case .sequence, .mapping: true
        case .null, .scalar: false
        }
    }

    /// The error for text that YAML took apart, with the same line written so that it works.
    package func misread(_ cause: String) -> Diagnostic {
        YAMLRepair.quoting(from: span, cause: cause)
    }

    /// Throws if this scalar lies between curly quotes, which YAML keeps as part of it.
    package func checkNotInCurlyQuotes() throws {
        guard case .scalar(let text, false) = content, text.count > 1, let first = text.first,
            let last = text.last,
            "‘“„«”’".contains(first), "’”“»‘".contains(last)
        else { return }
        let straight = String(text.dropFirst().dropLast()).singleQuotedYAML
        throw Diagnostic(
            "text needs straight quotes, and these are curly ones", at: span,
            hint: "write: \(straight)")
    }

    /// Throws if ` #` ended this scalar in what looks like the middle of its text, or took all of it.
    package func checkNotCutByComment() throws {
        var text = ""
        switch content {
        case .scalar(let written, false): text = written
        case .null where span.range.isEmpty: break
        default: return
        }
        let rest = span.file.bytes[
            span.range
                .upperBound..<span.file.lineRange(containing: span.range.upperBound).upperBound
        ]
        .drop(while: \.isSpace)
        guard rest.first?.is("#") == true, let next = rest.dropFirst().first else { return }
        let closesAQuote = "'\"".utf8.contains { quote in
            text.utf8.count { $0 == quote } % 2 == 1 && rest.contains(quote)
        }
        guard !next.isSpace || closesAQuote else { return }
        throw YAMLRepair.quoting(
            from: text.isEmpty ? span.file.span(rest.indices) : span,
            cause: "YAML takes ' #' and all that follows for a comment")
    }
}
