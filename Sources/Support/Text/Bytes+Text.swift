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

extension Collection<UInt8> {
    /// This UTF-8 with ASCII in place of the full-width digits and signs of East Asian keyboards.
    @inlinable
    package var narrowed: [UInt8] {
        guard contains(0xEF) else { return Array(self) }
        let scalars = String(decoding: self, as: UTF8.self).unicodeScalars
        return scalars.flatMap {
            (0xFF01...0xFF5E).contains($0.value) ? [UInt8($0.value - 0xFEE0)] : Array($0.utf8)
        }
    }
}
