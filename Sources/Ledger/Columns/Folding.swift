import Foundation
import Support

/// What a text comparison ignores: the `[c]` and `[d]` of a predicate.
package struct Folding: OptionSet, Hashable, Sendable {
    package let rawValue: Int

    package static let letterCase = Folding(rawValue: 1)
    package static let accents = Folding(rawValue: 2)

    package init(rawValue: Int) {
        self.rawValue = rawValue
    }

    /// `text` in a form in which texts that count as equal have the same bytes.
    package func apply(to text: String) -> String {
        if text.utf8.allSatisfy({ $0 < 0x80 }) {
            return contains(.letterCase) ? text.lowercased() : text
        }
        var folded = text
        if contains(.letterCase) { folded = folded.folding(options: .caseInsensitive, locale: nil) }
        if contains(.accents) { folded = Self.withoutAccents(folded) }
        return folded.normalized
    }

    /// The same strings under the same codes, each folded.
    package func apply(to table: StringTable) -> StringTable {
        var folded = StringTable()
        let shift: UInt8 = contains(.letterCase) ? 0x20 : 0
        for code in table.textCodes {
            if table.isASCII(code) {
                table.withBytes(code) {
                    folded.append($0.lazy.map { $0.isLetter ? $0 | shift : $0 })
                }
            } else {
                folded.append(apply(to: table[code] ?? "").utf8)
            }
        }
        return folded
    }

    /// Drops marks from Latin, Greek and Cyrillic letters, as Foundation does. In other scripts they tell words apart.
    private static func withoutAccents(_ text: String) -> String {
        var result = String.UnicodeScalarView()
        var dropsMarks = false
        for scalar in text.decomposedStringWithCanonicalMapping.unicodeScalars {
            let isMark = scalar.properties.generalCategory == .nonspacingMark
            if !isMark { dropsMarks = scalar.value < 0x510 }
            if !(isMark && dropsMarks) { result.append(scalar) }
        }
        return String(result)
    }
}

extension String {
    /// This text in Unicode's composed form (NFC), in which all text is kept.
    package var normalized: String {
        unicodeScalars.allSatisfy { $0.value < 0x300 }
            ? self : precomposedStringWithCanonicalMapping
    }
}
