/// The few character classes that the byte-level parsers share.
extension UInt8 {
    package static var lineFeed: UInt8 { 0x0A }
    package static var carriageReturn: UInt8 { 0x0D }

    package var isSpace: Bool { self == 0x20 || (self >= 0x09 && self <= 0x0D) }
    package var isDigit: Bool { self >= 0x30 && self <= 0x39 }
    package var isLetter: Bool { (self | 0x20) >= 0x61 && (self | 0x20) <= 0x7A }
    package var digitValue: Int { Int(self) - 0x30 }

    package func `is`(_ character: Unicode.Scalar) -> Bool { UInt32(self) == character.value }
}
