/// Writes text as a JSON string.
///
/// Besides what JSON demands, it escapes `<`, so that no text can close a script element; the two
/// line separators that end a string in older JavaScript; and the controls and direction marks that
/// a terminal obeys.
enum JSONString {
    /// `text` is valid UTF-8. Runs that need no escape are copied whole.
    static func write(_ text: UnsafeBufferPointer<UInt8>, to output: inout ByteWriter) {
        output.append(UInt8(ascii: "\""))
        var runStart = 0
        for index in text.indices where !isPlain(text[index]) {
            guard let scalar = candidate(at: index, in: text), needsEscape(scalar) else { continue }
            output.append(UnsafeBufferPointer(rebasing: text[runStart..<index]))
            output.append(escape(for: scalar))
            runStart = index + UTF8.width(scalar)
        }
        output.append(UnsafeBufferPointer(rebasing: text[runStart...]))
        output.append(UInt8(ascii: "\""))
    }

    private static func isPlain(_ byte: UInt8) -> Bool {
        (0x20..<0x7F).contains(byte) && !byte.is("\"") && !byte.is("\\") && !byte.is("<")
    }

    /// The scalar that starts at `index`, if it is in one of the three ranges that hold all those
    /// that need an escape. Other text is never decoded.
    private static func candidate(
        at index: Int, in text: UnsafeBufferPointer<UInt8>
    ) -> Unicode.Scalar? {
        /// A byte after the first of a scalar carries six bits.
        func bits(at offset: Int) -> UInt32 { UInt32(text[index + offset] & 0b11_1111) }

        switch text[index] {
        case ..<0x80: return Unicode.Scalar(text[index])
        case 0xC2: return Unicode.Scalar(0x80 | bits(at: 1))  // U+0080 to U+00BF
        case 0xE2: return Unicode.Scalar(0x2000 | bits(at: 1) << 6 | bits(at: 2))  // To U+2FFF
        default: return nil
        }
    }

    private static func needsEscape(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar {
        case "\"", "\\", "<", "\u{2028}", "\u{2029}": true
        default: scalar.isObeyedByTerminals
        }
    }

    private static func escape(for scalar: Unicode.Scalar) -> String {
        switch scalar {
        case "\"": #"\""#
        case "\\": #"\\"#
        case "\n": #"\n"#
        default: #"\u"# + [UInt8(scalar.value / 256), UInt8(scalar.value % 256)].hexadecimal
        }
    }
}
