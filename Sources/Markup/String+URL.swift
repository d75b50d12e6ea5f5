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
        func digit(_ value: UInt8) -> UInt8 {
            value < 10 ? UInt8(ascii: "0") + value : UInt8(ascii: "A") + value - 10
        }
        var result = ByteWriter()
        for byte in utf8 {
            if isPlain(byte) {
                result.append(byte)
            } else {
                result.append(UInt8(ascii: "%"))
                result.append(digit(byte / 16))
                result.append(digit(byte % 16))
            }
        }
        return result.text()
    }
}
