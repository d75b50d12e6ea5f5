import Ledger
import Support

/// How two texts are put in order.
package enum Collation: String, CaseIterable, Sendable {
    case localizedStandardCompare, caseInsensitiveCompare, compare
}

/// A sort key as written: a name and a direction.
package struct WrittenSortKey: Sendable {
    package let name: SourceText
    package let isAscending: Bool
    package let collation: Collation

    private static let presets = [
        "dateNewest": ("date", false), "dateOldest": ("date", true),
        "amountHighest": ("amount", false),
        "amountLowest": ("amount", true),
    ]

    package init(
        name: SourceText, isAscending: Bool, collation: Collation = .localizedStandardCompare
    ) {
        self.name = name
        self.isAscending = isAscending
        self.collation = collation
    }

    /// Reads `amount desc`, a preset such as `dateNewest`, or several of these with commas between.
    package static func list(_ source: SourceText) throws -> [WrittenSortKey] {
        var offset = 0
        return try source.text.split(separator: ",", omittingEmptySubsequences: false).map { part in
            defer { offset += part.utf8.count + 1 }
            let span = source.span(of: offset..<offset + part.utf8.count)
            var words = part.split(whereSeparator: \.isWhitespace).map(String.init)
            if words.count == 1,
                let preset = presets.first(where: { $0.key.lowercased() == words[0].lowercased() })
            {
                return WrittenSortKey(
                    name: SourceText(preset.value.0, at: span), isAscending: preset.value.1)
            }
            let directions = ["asc": true, "ascending": true, "desc": false, "descending": false]
            let isAscending =
                words.count > 1 ? directions[words[words.count - 1].lowercased()] : true
            guard let isAscending, !words.isEmpty else {
                throw Diagnostic(
                    "\(String(part).trimmed.quoted) is not a sort", at: span,
                    hint: "write a field and asc or desc, as in: amount desc")
            }
            if words.count > 1 { words.removeLast() }
            // Looking a field up ignores punctuation, so a sign would be dropped.
            if let sign = words[0].first, "+-".contains(sign) {
                throw Diagnostic(
                    "a sign does not give a sort its direction", at: span,
                    hint: "write: \(words[0].dropFirst()) \(sign == "-" ? "desc" : "asc")")
            }
            if words.count == 1, Field(standard: words[0]) == nil,
                let preset = Spelling.nearest(to: words[0], among: presets.keys.sorted())
            {
                throw Diagnostic.unknown("sort", words[0], among: [preset], at: span)
            }
            return WrittenSortKey(
                name: SourceText(words.joined(separator: " "), at: span), isAscending: isAscending)
        }
    }
}

package struct SortKey: Hashable, Sendable {
    package let field: Field
    package let isAscending: Bool
    package let collation: Collation

    package static let newestFirst = [
        SortKey(field: .date, isAscending: false, collation: .localizedStandardCompare)
    ]

    private init(field: Field, isAscending: Bool, collation: Collation) {
        self.field = field
        self.isAscending = isAscending
        self.collation = collation
    }

    package init(_ written: WrittenSortKey, in ledger: Ledger) throws {
        let field = try ledger.field(named: written.name.text, at: written.name.span)
        self.init(field: field, isAscending: written.isAscending, collation: written.collation)
    }
}
