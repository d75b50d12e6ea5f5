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
        let digits = Array("0123456789ABCDEF".utf8)
        var result: [UInt8] = []
        for byte in utf8 {
            if isPlain(byte) {
                result.append(byte)
            } else {
                result += [UInt8(ascii: "%"), digits[Int(byte / 16)], digits[Int(byte % 16)]]
            }
        }
        return String(decoding: result, as: UTF8.self)
    }
}
