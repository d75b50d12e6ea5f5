/// Words that tell what a business does, such as "dental" or "Bäckerei".
struct TellingWords: Sendable {
    struct Telling: Sendable {
        let category: BuiltInCategory
        /// As the list has it.
        let word: String
        var isDoubtful: Bool
    }

    private static let shortestAffix = 4

    /// Nil for a phrase that is there only to hide a shorter one, as "church street" is.
    private var phrases = PhraseTable<Telling?>()
    private var starts: [Substring: Telling] = [:]
    private var ends: [Substring: Telling] = [:]

    init(_ list: SectionedList) {
        for section in list.sections {
            let category = BuiltInCategory(heading: section.heading)
            for entry in section.entries { add(entry, meaning: category) }
        }
    }

    private mutating func add(_ entry: SectionedList.Entry, meaning category: BuiltInCategory?) {
        let phrase = WordedText(entry.text)
        let telling = category.map {
            Telling(
                category: $0, word: entry.text.replacing("*", with: ""),
                isDoubtful: entry.isDoubtful)
        }
        phrases.add(phrase, telling)
        for key in phrase.lookupKeys {
            if entry.text.hasSuffix("*") { starts[key[...]] = telling }
            if entry.text.hasPrefix("*") { ends[key[...]] = telling }
        }
    }

    /// What `words` tell. Sure words come before doubtful ones, and the last before the others, as
    /// in "Museum Cafe". Sure words that disagree are doubtful.
    func telling(in words: ArraySlice<Word>) -> Telling? {
        let found = all(in: words)
        let sure = found.filter { !$0.isDoubtful }
        guard var last = sure.last else { return found.last }
        last.isDoubtful = sure.contains { $0.category.name != last.category.name }
        return last
    }

    private func all(in words: ArraySlice<Word>) -> [Telling] {
        var found: [Telling] = []
        var rest = words
        while let word = rest.first {
            let match = phrases.longest(startOf: rest)
            let telling = if let match { match.value } else { compound(word.key) }
            if let telling { found.append(telling) }
            rest = rest.dropFirst(match?.words.count ?? 1)
        }
        return found
    }

    private func compound(_ word: String) -> Telling? {
        for length in stride(from: min(word.count - 1, 24), through: Self.shortestAffix, by: -1) {
            if let telling = ends[word.suffix(length)] ?? starts[word.prefix(length)] {
                return telling
            }
        }
        return nil
    }
}
