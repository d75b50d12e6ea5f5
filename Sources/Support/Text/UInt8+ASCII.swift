/// The few character classes that the byte-level parsers share. All are of ASCII alone.
extension UInt8 {
    package static var lineFeed: UInt8 { UInt8(ascii: "\n") }
    package static var carriageReturn: UInt8 { UInt8(ascii: "\r") }
    /// The one bit in which a small letter differs from its capital.
    package static var lowerCaseBit: UInt8 { 0x20 }

    /// A space, a tab, or a break between lines or pages.
    package var isSpace: Bool {
        self == UInt8(ascii: " ") || (self >= UInt8(ascii: "\t") && self <= .carriageReturn)
    }

    package var isDigit: Bool { self >= UInt8(ascii: "0") && self <= UInt8(ascii: "9") }

    package var isLetter: Bool {
        let small = self | .lowerCaseBit
        return small >= UInt8(ascii: "a") && small <= UInt8(ascii: "z")
    }

    /// From 0 to 9, if `isDigit`.
    package var digitValue: Int { Int(self) - Int(UInt8(ascii: "0")) }

    package func `is`(_ character: Unicode.Scalar) -> Bool { UInt32(self) == character.value }
}
