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
    /// By a mix of a key's first two bytes: a bit for the length of each key that starts so. It spares
    /// most searches any look at `values`.
    private var lengths = [UInt64](repeating: 0, count: 1024)

    init(_ phrases: [(text: String, value: Value)] = []) {
        for (text, value) in phrases { add(WordedText(text), value) }
    }

    subscript(key: String) -> Value? { values[key] }

    /// Of two equal phrases the first stays.
    mutating func add(_ phrase: WordedText, _ value: Value) {
        for key in phrase.lookupKeys where values[key] == nil {
            values[key] = value
            lengths[Self.start(of: key)] |= 1 << Self.length(of: key)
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
            key = key.isEmpty ? words[index].key : key + words[index].key
            guard key.utf8.count > 1 else { continue }
            let fromThisLengthOn = lengths[Self.start(of: key)] >> Self.length(of: key)
            guard fromThisLengthOn != 0 else { break }
            guard fromThisLengthOn & 1 == 1, let value = values[key] else { continue }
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

    private static func start(of key: String) -> Int {
        var key = key
        return key.withUTF8 { $0.prefix(2).reduce(0) { $0 * 32 + Int($1) % 32 } }
    }

    private static func length(of key: String) -> UInt64 { UInt64(min(key.utf8.count, 63)) }
}
