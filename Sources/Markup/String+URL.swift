import Support

extension String {
    /// A relative file path as a URL spells it. All but a few plain characters are encoded, so the
    /// result needs no escaping in HTML either.
    package var percentEncoded: String {
        var result = ""
        for byte in utf8 {
            if byte.isLetter || byte.isDigit || "/-._~".utf8.contains(byte) {
                result.unicodeScalars.append(Unicode.Scalar(byte))
            } else {
                result += "%" + [byte].hexadecimal.uppercased()
            }
        }
        return result
    }
}
