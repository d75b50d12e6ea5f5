extension String {
    /// A user's value as a message quotes it: cut if it is long, and safe to print.
    package var quoted: String { "'\(shortened(to: 120).printable)'" }

    /// This text as a JSON string, which YAML and predicates read too. It holds no control
    /// characters.
    package var jsonQuoted: String { JSON.string(self).text }

    /// This text as a YAML scalar in which backslashes stand for themselves.
    package var singleQuotedYAML: String { "'" + replacing("'", with: "''") + "'" }

    /// This text as one word for a shell, in quotes only if it needs them.
    package var shellQuoted: String {
        let isPlain = allSatisfy { $0.isLetter || $0.isNumber || "-_./:,=".contains($0) }
        if isPlain, !isEmpty { return self }
        if unicodeScalars.contains(where: \.isObeyedByTerminals) {
            // The form of bash, zsh and ksh, in which any byte can be spelled out.
            let spelled = unicodeScalars.map { scalar in
                guard scalar.isObeyedByTerminals || scalar == "'" || scalar == "\\" else {
                    return String(scalar)
                }
                return scalar.utf8.map { "\\x" + [$0].hexadecimal }.joined()
            }
            return "$'" + spelled.joined() + "'"
        }

        return "'" + replacing("'", with: #"'\''"#) + "'"
    }
}
