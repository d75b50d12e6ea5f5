import Support

/// A YAML value and where it was written. Scalars stay text: the key that holds one decides its
/// type.
package struct YAMLNode: Sendable {
    package struct Entry: Sendable {
        package let key: SourceText
        package let value: YAMLNode
    }

    package enum Content: Sendable {
        case null
        case scalar(String, isQuoted: Bool)
        case sequence([YAMLNode])
        /// In the order in which they were written. No key comes twice.
        case mapping([Entry])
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
        guard case .scalar(let text, isQuoted: false) = content else { return }
        var inside = text[...]
        guard let first = inside.popFirst(), "‘“„«”’".contains(first),
            let last = inside.popLast(), "’”“»‘".contains(last)
        else { return }
        throw Diagnostic(
            "text needs straight quotes, and these are curly ones", at: span,
            hint: "write: \(String(inside).singleQuotedYAML)")
    }

    /// Throws if ` #` ended this scalar in what looks like the middle of its text, or took all of
    /// it.
    ///
    /// A real comment has a space after its `#`, which `Unit #4` has not. Nor does a real comment
    /// close a quote that the value opened, as in `name == 'Unit # 4'`.
    package func checkNotCutByComment() throws {
        guard let text = unquotedText else { return }
        let lineEnd = span.file.lineRange(containing: span.range.upperBound).upperBound
        let comment = span.file.bytes[span.range.upperBound..<lineEnd].drop(while: \.isSpace)
        guard comment.first == UInt8(ascii: "#"), let afterHash = comment.dropFirst().first else {
            return
        }
        let closesAQuote = "'\"".utf8.contains { quote in
            let isOpen = !text.utf8.count(where: { $0 == quote }).isMultiple(of: 2)
            return isOpen && comment.contains(quote)
        }
        if afterHash.isSpace, !closesAQuote { return }

        let value = text.isEmpty ? span.file.span(comment.indices) : span
        throw YAMLRepair.quoting(from: value, cause: YAMLRepair.commentCause)
    }

    /// The text of a scalar without quotes. It is empty where nothing was written.
    private var unquotedText: String? {
        switch content {
        case .scalar(let text, isQuoted: false): text
        case .null where span.range.isEmpty: ""
        default: nil
        }
    }
}
