/// Phrases to look for among a text's words, each with a value. A phrase is known by its letters
/// alone, so `WAL-MART`, `Wal Mart` and `WALMART` are one.
struct PhraseTable<Value: Sendable>: Sendable {
    struct Match {
        let value: Value
        let words: Range<Int>
    }

    /// Enough for the longest phrase, or an abbreviation such as "S.a.r.l.".
    private static var mostWords: Int { 7 }

    private var values: [String: Value] = [:]
    /// By a key's first two bytes: the length of the longest that starts so. It spares most
    /// searches their longer tries.
    private var longestKeys: [UInt16: Int] = [:]

    subscript(key: String) -> Value? { values[key] }

    /// Of two equal phrases the first stays.
    mutating func add(_ phrase: WordedText, _ value: Value) {
        for key in phrase.lookupKeys where values[key] == nil {
            values[key] = value
            let start = Self.start(of: key)
            longestKeys[start] = max(longestKeys[start] ?? 0, key.utf8.count)
        }
    }

    /// The longest phrase that is the first of `words`, among those that `isWanted`.
    func longest(
        startOf words: ArraySlice<Word>, where isWanted: (Match) -> Bool = { _ in true }
    ) -> Match? {
        var best: Match?
        var key = ""
        for index in words.indices.prefix(Self.mostWords) {
            if index > words.startIndex, words[index].gap == .comma { break }
            key += words[index].key
            guard key.utf8.count > 1 else { continue }
            guard let room = longestKeys[Self.start(of: key)], key.utf8.count <= room else { break }
            guard let value = values[key] else { continue }
            let match = Match(value: value, words: words.startIndex..<index + 1)
            if isWanted(match) { best = match }
        }
        return best
    }

    /// Every phrase in `words`, from the left. None overlaps another.
    func all(in words: ArraySlice<Word>) -> [Match] {
        var matches: [Match] = []
        var rest = words
        while !rest.isEmpty {
            let match = longest(startOf: rest)
            if let match { matches.append(match) }
            rest = rest.dropFirst(match?.words.count ?? 1)
        }
        return matches
    }

    private static func start(of key: String) -> UInt16 {
        key.utf8.prefix(2).reduce(0) { $0 << 8 | UInt16($1) }
    }
}
