import Foundation

extension String {
    /// This text in Unicode's composed form (NFC), in which all text is kept.
    package var normalized: String {
        // Nothing below the first combining mark changes, which spares most text a slow call.
        let firstCombiningMark: UInt32 = 0x300
        let isComposed = unicodeScalars.allSatisfy { $0.value < firstCombiningMark }
        return isComposed ? self : precomposedStringWithCanonicalMapping
    }
}
