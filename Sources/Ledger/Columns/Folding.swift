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
        if text.utf8.allSatisfy(Unicode.ASCII.isASCII) {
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
        let caseBit = contains(.letterCase) ? UInt8.lowerCaseBit : 0
        var lowered = table
        lowered.storage = table.storage.map { byte in byte.isLetter ? byte | caseBit : byte }
        if table.isAllASCII { return lowered }
        for code in table.textCodes {
            guard table.isASCII(code) else {
                folded.append(apply(to: table[code] ?? "").utf8)
                continue
            }
            // Most text is ASCII, which is folded without making a `String`.
            lowered.withBytes(code) { folded.append($0) }
        }
        return folded
    }

    /// Drops marks from Latin, Greek and Cyrillic letters, as Foundation does. In other scripts
    /// they tell words apart.
    private static func withoutAccents(_ text: String) -> String {
        let endOfCyrillic: Unicode.Scalar = "\u{510}"
        var result = String.UnicodeScalarView()
        var dropsMarks = false
        for scalar in text.decomposedStringWithCanonicalMapping.unicodeScalars {
            let isMark = scalar.properties.generalCategory == .nonspacingMark
            if isMark, dropsMarks { continue }
            if !isMark { dropsMarks = scalar < endOfCyrillic }
            result.append(scalar)
        }
        return String(result)
    }
}
