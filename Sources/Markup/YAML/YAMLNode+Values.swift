import Support

/// The shapes that a key can ask of its value. Each throws if the node has another.
extension YAMLNode {
    /// A scalar such as a name or a number.
    package func word() throws -> SourceText {
        switch content {
        case .scalar(let text, _):
            return SourceText(text, at: span)
        case .mapping:
            throw misread(
                "YAML takes ': ' or '{' for keys and values, and one value is needed here")
        case .sequence:
            throw misread("this is a list, and one value is needed here")
        case .null:
            throw Diagnostic("a value is missing here", at: span)
        }
    }

    /// A scalar that may hold any character, so that a `#` in it is suspect.
    package func text() throws -> SourceText {
        try checkNotCutByComment()
        return try word()
    }

    package func integer() throws -> Int { try word().integer() }

    package func choice<Choice>(_ noun: String) throws -> Choice
    where Choice: RawRepresentable<String> & CaseIterable {
        try word().choice(noun)
    }

    /// A sequence's items. Anything else is a list of one.
    package var items: [YAMLNode] {
        if case .sequence(let items) = content { items } else { [self] }
    }

    /// A mapping's keys and values, in the order in which they were written.
    package func entries() throws -> [Entry] {
        switch content {
        case .mapping(let entries):
            return entries
        case .null:
            return []
        case .scalar, .sequence:
            throw Diagnostic(
                "keys and values are needed here", at: span,
                hint: "write 'key: value', with a space after the colon")
        }
    }
}
