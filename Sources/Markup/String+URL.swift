import Support

extension String {
    /// A relative file path as a URL spells it. All but a few plain characters are encoded, so the
    /// result needs no escaping in HTML either.
    package var percentEncoded: String {
        let isPlain = { (byte: UInt8) in
            byte.isLetter || byte.isDigit || byte.is("/") || byte.is("-") || byte.is(".")
                || byte.is("_") || byte.is("~")
        }
        if utf8.allSatisfy(isPlain) { return self }
        var result = ""
        for byte in utf8 {
            if isPlain(byte) {
                result.unicodeScalars.append(Unicode.Scalar(byte))
            } else {
                result += "%" + [byte].hexadecimal.uppercased()
            }
        }
        return result
    }
}
