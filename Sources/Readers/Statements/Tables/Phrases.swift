import Support

/// Words to look for in headers and cells, without regard to case, accents or punctuation.
struct Phrases {
    private let patterns: [[UInt8]]

    /// Spaces separate the phrases. In one, `_` is a space, and `|` is the edge of a word.
    init(_ list: String) {
        patterns = CellWords.plain(list).utf8.split(whereSeparator: \.isSpace).map {
            $0.map { $0.is("_") || $0.is("|") ? 0x20 : $0 }
        }
    }

    /// A text as `occur` needs it: folded words with one space between them and at either end.
    static func plain(_ text: String) -> String {
        " " + CellWords.plain(text).split { !$0.isLetter && !$0.isNumber }.joined(separator: " ")
            + " "
    }

    /// Whether a phrase starts in one of the first `words` words.
    func occur(in plain: String, withinFirst words: Int = .max) -> Bool {
        let bytes = Array(plain.utf8)
        let end =
            words == .max ? nil : bytes.indices.filter { bytes[$0] == 0x20 }.dropFirst(words).first
        return patterns.contains { pattern in
            (0..<(end ?? bytes.count)).contains {
                bytes[$0] == pattern[0] && bytes[$0...].starts(with: pattern)
            }
        }
    }
}
