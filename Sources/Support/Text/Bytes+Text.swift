import Foundation

extension Sequence<UInt8> {
    /// Two lower-case digits for each byte.
    package var hexadecimal: String {
        var digits = ""
        for byte in self {
            digits += String(byte / 16, radix: 16)
            digits += String(byte % 16, radix: 16)
        }
        return digits
    }

    package var base64: String { Data(self).base64EncodedString() }
}
