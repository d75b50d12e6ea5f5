import Support

/// Letters that every match of a regular expression has. Most values lack them, and looking is many
/// times quicker than asking ICU.
struct RequiredText: Sendable {
    /// ASCII, with the bit of lower case set, so that it serves with and without `[c]`.
    private var bytes: [UInt8] = []

    /// Nil unless plain letters come before anything that is harder to read than a repetition.
    init?(of pattern: String) {
        guard !pattern.utf8.contains(UInt8(ascii: "|")) else { return nil }
        var run: [UInt8] = []
        for byte in pattern.utf8 {
            if byte.isLetter || byte.isDigit || byte.is(" ") {
                run.append(byte | .lowerCaseBit)
                continue
            }
            // A repetition may follow even a comment, and then the letter before it is optional.
            if !".^$+".utf8.contains(byte) { _ = run.popLast() }
            if run.count > bytes.count { bytes = run }
            run = []
            guard ".^$+*?".utf8.contains(byte) else { break }
        }
        if run.count > bytes.count { bytes = run }
        if bytes.count < 2 { return nil }
    }

    /// False for text beyond ASCII, where a letter may match in another form.
    func isMissing(from text: String) -> Bool {
        var text = text
        return text.withUTF8 { text in
            guard text.allSatisfy(Unicode.ASCII.isASCII) else { return false }
            return !text.indices.dropLast(bytes.count - 1).contains { start in
                bytes.indices.allSatisfy { text[start + $0] | .lowerCaseBit == bytes[$0] }
            }
        }
    }
}
