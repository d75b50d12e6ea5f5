import Ledger
import Support

/// A sort key as written: a name, which is not yet known to be a field's, and a direction.
package struct WrittenSortKey: Sendable {
    /// One word for a field and a direction.
    private struct Preset {
        let name: String
        let field: Field
        let isAscending: Bool
    }

    private static let presets = [
        Preset(name: "amountHighest", field: .amount, isAscending: false),
        Preset(name: "amountLowest", field: .amount, isAscending: true),
        Preset(name: "dateNewest", field: .date, isAscending: false),
        Preset(name: "dateOldest", field: .date, isAscending: true),
    ]
    private static let ascendsByWord = [
        "asc": true, "ascending": true, "desc": false, "descending": false,
    ]

    package let name: SourceText
    package let isAscending: Bool
    package let collation: Collation

    package init(
        name: SourceText, isAscending: Bool, collation: Collation = .localizedStandardCompare
    ) {
        self.name = name
        self.isAscending = isAscending
        self.collation = collation
    }

    /// Reads `amount desc`, a preset such as `dateNewest`, or several of these with commas between.
    /// Throws at the first that is none of these.
    package static func list(_ source: SourceText) throws -> [WrittenSortKey] {
        var keys: [WrittenSortKey] = []
        var start = 0
        for part in source.text.split(separator: ",", omittingEmptySubsequences: false) {
            let end = start + part.utf8.count
            keys.append(try key(String(part), at: source.span(of: start..<end)))
            start = end + ",".utf8.count
        }
        return keys
    }

    private static func key(_ text: String, at span: SourceSpan) throws -> WrittenSortKey {
        var words = text.split(whereSeparator: \.isWhitespace).map(String.init)
        if words.count == 1, let preset = preset(named: words[0]) {
            let name = SourceText(preset.field.name, at: span)
            return WrittenSortKey(name: name, isAscending: preset.isAscending)
        }
        let direction = words.count > 1 ? words.removeLast().lowercased() : "asc"
        guard let isAscending = ascendsByWord[direction], let firstWord = words.first else {
            throw Diagnostic(
                "\(text.trimmed.quoted) is not a sort", at: span,
                hint: "write a field and asc or desc, as in: amount desc")
        }
        try checkHasNoSign(firstWord, at: span)
        if words.count == 1 { try checkIsNoMisspeltPreset(firstWord, at: span) }
        let name = SourceText(words.joined(separator: " "), at: span)
        return WrittenSortKey(name: name, isAscending: isAscending)
    }

    private static func preset(named word: String) -> Preset? {
        presets.first { $0.name.lowercased() == word.lowercased() }
    }

    /// Looking a field up ignores punctuation, so a sign would be dropped in silence.
    private static func checkHasNoSign(_ word: String, at span: SourceSpan) throws {
        guard let sign = word.first, sign == "+" || sign == "-" else { return }
        let direction = sign == "-" ? "desc" : "asc"
        throw Diagnostic(
            "a sign does not give a sort its direction", at: span,
            hint: "write: \(word.dropFirst()) \(direction)")
    }

    private static func checkIsNoMisspeltPreset(_ word: String, at span: SourceSpan) throws {
        guard Field(standard: word) == nil,
            let nearest = Spelling.nearest(to: word, among: presets.map(\.name))
        else { return }
        throw Diagnostic.unknown("sort", word, among: [nearest], at: span)
    }
}
