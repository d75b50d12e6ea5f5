import Support

/// Words to look for in headings and cells, without regard to case, accents or punctuation.
///
/// A phrase is found anywhere, inside a longer word too. In a list, spaces separate the phrases,
/// `_` is a space within one, and `|` is the edge of a word. So `betrag` finds "Buchungsbetrag",
/// `tag|` finds "Buchungstag", and `|sum|` finds "Sum" but not "Summary".
struct Phrases {
    private static let space = UInt8(ascii: " ")

    private let patterns: [[UInt8]]

    /// The lists count as one. There are several so that each can have a line and a comment.
    init(_ lists: String...) {
        let phrases = CellWords.plain(lists.joined(separator: " ")).utf8
            .split(whereSeparator: \.isSpace)
        patterns = phrases.map { phrase in
            phrase.map { byte in byte.is("_") || byte.is("|") ? Self.space : byte }
        }
    }

    /// A text as `occur` needs it: folded words with one space between them and at either end.
    static func plain(_ text: String) -> String {
        let words = CellWords.plain(text).split { !$0.isLetter && !$0.isNumber }
        return " " + words.joined(separator: " ") + " "
    }

    /// Whether any of the phrases is in the text.
    func occur(in plain: String) -> Bool {
        let bytes = Array(plain.utf8)
        return occur(in: bytes, startingBefore: bytes.count)
    }

    /// Whether a phrase starts in one of the first `words` words.
    func occur(in plain: String, withinFirst words: Int) -> Bool {
        let bytes = Array(plain.utf8)
        let spaces = bytes.indices.filter { bytes[$0] == Self.space }
        return occur(in: bytes, startingBefore: spaces.dropFirst(words).first ?? bytes.count)
    }

    private func occur(in bytes: [UInt8], startingBefore end: Int) -> Bool {
        for pattern in patterns {
            for start in 0..<end where bytes[start] == pattern[0] {
                if bytes[start...].starts(with: pattern) { return true }
            }
        }
        return false
    }
}
