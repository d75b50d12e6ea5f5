import Diagnostics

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

    /// The error for text that YAML took apart, with the same line written so that it works.
    package func misread(_ cause: String) -> Diagnostic { YAMLRepair.quoting(from: span, cause: cause) }

    /// Throws if ` #` ended this scalar in what looks like the middle of its text.
    package func checkNotCutByComment() throws {
        guard case .scalar(let text, false) = content else { return }
        let rest = span.file.bytes[
            span.range.upperBound..<span.file.lineRange(containing: span.range.upperBound).upperBound
        ]
        .drop(while: \.isSpace)
        guard rest.first?.is("#") == true, let next = rest.dropFirst().first else { return }
        let closesAQuote = "'\"".utf8.contains { quote in
            text.utf8.count { $0 == quote } % 2 == 1 && rest.contains(quote)
        }
        if !next.isSpace || closesAQuote { throw misread("YAML takes ' #' and all that follows for a comment") }
    }
}
