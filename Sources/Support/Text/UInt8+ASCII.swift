/// The few character classes that the byte-level parsers share. All are of ASCII alone.
extension UInt8 {
    @inlinable package static var lineFeed: UInt8 { UInt8(ascii: "\n") }
    @inlinable package static var carriageReturn: UInt8 { UInt8(ascii: "\r") }
    /// The one bit in which a small letter differs from its capital.
    @inlinable package static var lowerCaseBit: UInt8 { 0x20 }

    /// A space, a tab, or a break between lines or pages.
    @inlinable package var isSpace: Bool {
        self == UInt8(ascii: " ") || (self >= UInt8(ascii: "\t") && self <= .carriageReturn)
    }

    @inlinable package var isDigit: Bool { self >= UInt8(ascii: "0") && self <= UInt8(ascii: "9") }

    @inlinable package var isLetter: Bool {
        let small = self | .lowerCaseBit
        return small >= UInt8(ascii: "a") && small <= UInt8(ascii: "z")
    }

    /// From 0 to 9, if `isDigit`.
    @inlinable package var digitValue: Int { Int(self) - Int(UInt8(ascii: "0")) }

    @inlinable package func `is`(_ character: Unicode.Scalar) -> Bool {
        UInt32(self) == character.value
    }
}
