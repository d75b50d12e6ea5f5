import Support

/// The lines of a QIF file up to a `^`: a transaction, an account or an item of some other list.
struct QIFEntry {
    struct Field {
        let letter: Character
        let text: String
    }

    /// In small letters: "bank" under `!Type:Bank`. Nil before the first header.
    let section: String?
    let startsSection: Bool
    /// The line on which it starts.
    let line: Int
    private(set) var fields: [Field] = []
    /// Where the first field of each letter is.
    private var positions: [Character: Int] = [:]

    /// The first text under this letter that is not empty.
    subscript(letter: Character) -> String? {
        fields.first { $0.letter == letter && !$0.text.isEmpty }?.text
    }

    /// A header or the end of the file ends an entry too. Throws if two entries have run together
    /// and cannot be parted, or if the file stops inside an amount.
    static func all(in file: SourceFile) throws -> [QIFEntry] {
        var entries: [QIFEntry] = []
        var section: String?
        var startsSection = true
        var isOpen = false
        let lines = file.bytes.split(separator: .lineFeed, omittingEmptySubsequences: false)
        for (index, bytes) in lines.enumerated() {
            let line = String(decoding: bytes, as: UTF8.self).trimmed
            guard let letter = line.first else { continue }
            let rest = String(line.dropFirst())
            if letter == "^" || letter == "!" {
                isOpen = false
                guard letter == "!", let named = sectionName(inHeader: rest) else { continue }
                section = named
                startsSection = true
                continue
            }
            if try !isOpen
                || entries[entries.count - 1].isFollowedByAnother(at: letter, line: index + 1)
            {
                entries.append(
                    QIFEntry(section: section, startsSection: startsSection, line: index + 1))
                (isOpen, startsSection) = (true, false)
            }
            entries[entries.count - 1].append(Field(letter: letter, text: rest.trimmed))
        }
        if isOpen, file.bytes.last != .lineFeed, let last = entries.last?.fields.last,
            "TU$".contains(last.letter)
        {
            throw Diagnostic(
                "it is cut off in the amount on line \(lines.count)", hint: "download it again")
        }
        return entries
    }

    private mutating func append(_ field: Field) {
        if positions[field.letter] == nil { positions[field.letter] = fields.count }
        fields.append(field)
    }

    /// A transaction has one date and one amount. Where a `^` is missing, the next one starts with
    /// the letter that this one did.
    private func isFollowedByAnother(at letter: Character, line next: Int) throws -> Bool {
        guard let position = positions[letter], section != "account" || letter == "N" else {
            return false
        }
        let isWhole =
            section == "account"
            || positions["D"] != nil && (positions["T"] ?? positions["U"]) != nil
        if position == 0, isWhole { return true }
        guard "DT".contains(letter), isWhole else { return false }
        throw Diagnostic(
            "the entry on line \(line) runs into the next one near line \(next)",
            hint: "nothing was stored; put a line with ^ between the two")
    }

    /// Nil for a header such as `!Option:AutoSwitch`, which starts no section.
    private static func sectionName(inHeader text: String) -> String? {
        let header = text.lowercased()
        guard header == "account" || header.hasPrefix("type") else { return nil }
        return String(header.trimmingPrefix("type").trimmingPrefix(":")).trimmed
    }
}
