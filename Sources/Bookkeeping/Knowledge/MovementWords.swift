/// Words that say why money moved. `resources/wording/movements.txt` explains each meaning.
struct MovementWords: Sendable {
    enum Meaning: String, CaseIterable, Sendable {
        case cardPaid = "card paid"
        case ownAccount = "own account"
        case cardBill = "card bill"
        case savings, transfer, bank, income, refund, nothing
    }

    private var phrases = PhraseTable<Meaning>()

    init(_ list: SectionedList) {
        for meaning in Meaning.allCases {
            for entry in list[meaning.rawValue] { phrases.add(WordedText(entry.text), meaning) }
        }
    }

    func meanings(in words: ArraySlice<Word>) -> Set<Meaning> {
        Set(phrases.all(in: words).map(\.value)).subtracting([.nothing])
    }

    func meanings(in text: String?) -> Set<Meaning> {
        meanings(in: WordedText(text ?? "").words[...])
    }

    /// The meaning of the phrase that `words` start with, and how many words that has.
    func start(of words: ArraySlice<Word>) -> (meaning: Meaning, length: Int)? {
        phrases.longest(startOf: words).map { ($0.value, $0.words.count) }
    }

    /// The words that are in no phrase of the list.
    func otherWords(in words: [Word]) -> [Word] {
        let known = Set(phrases.all(in: words[...]).flatMap(\.words))
        return words.indices.filter { !known.contains($0) }.map { words[$0] }
    }

    func isSavings(account name: String?) -> Bool { meanings(in: name).contains(.savings) }
}
