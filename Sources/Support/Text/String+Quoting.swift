extension String {
    /// A user's value as a message quotes it.
    package var quoted: String { "'\(shortened(to: 120).printable)'" }

    /// This text as a JSON string, which YAML and predicates read too. It holds no control characters.
    package var jsonQuoted: String { JSON.string(self).text }

    package var singleQuotedYAML: String { "'" + replacing("'", with: "''") + "'" }

    /// This text as one word for a shell.
    package var shellQuoted: String {
        let isPlain =
            !isEmpty && allSatisfy { $0.isLetter || $0.isNumber || "-_./:,=".contains($0) }
        return isPlain ? self : "'" + replacing("'", with: #"'\''"#) + "'"
    }
}
