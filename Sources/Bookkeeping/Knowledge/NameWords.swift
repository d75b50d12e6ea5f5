/// The words that banks put around a merchant's name. `resources/wording/names.txt` explains each
/// list.
struct NameWords: Sendable {
    struct Opening: Sendable {
        enum Role: String, CaseIterable {
            case purchases, openings, people, processors, wallets
        }

        let role: Role
        let text: String
        let isDoubtful: Bool
    }

    enum Introduction {
        case phrase
        /// It needs a colon after it, or slashes around it.
        case label
    }

    struct Region: Sendable {
        let isState: Bool
        let isDoubtful: Bool
    }

    private(set) var openings = PhraseTable<Opening>()
    private(set) var endings = PhraseTable<SectionedList.Entry>()
    private(set) var introductions = PhraseTable<Introduction>()
    private(set) var regions: [String: Region] = [:]
    let domains: Set<String>
    let townStarts: Set<String>
    let generic: Set<String>
    let unfinished: Set<String>
    let links: Set<String>
    let firstNames: Set<String>

    init(_ list: SectionedList) {
        func keys(_ heading: String) -> Set<String> {
            Set(list[heading].flatMap { WordedText($0.text).lookupKeys })
        }
        domains = keys("domains")
        townStarts = keys("town starts")
        generic = keys("generic")
        unfinished = keys("unfinished")
        links = keys("links")
        firstNames = keys("first names")

        for role in Opening.Role.allCases {
            for entry in list[role.rawValue] {
                let opening = Opening(role: role, text: entry.text, isDoubtful: entry.isDoubtful)
                openings.add(WordedText(entry.text), opening)
            }
        }
        for entry in list["endings"] { endings.add(WordedText(entry.text), entry) }
        for entry in list["labels"] { introductions.add(WordedText(entry.text), .label) }
        for entry in list["introductions"] { introductions.add(WordedText(entry.text), .phrase) }
        for entry in list["countries"] {
            regions[entry.text] = Region(isState: false, isDoubtful: entry.isDoubtful)
        }
        for entry in list["states"] {
            regions[entry.text] = Region(isState: true, isDoubtful: entry.isDoubtful)
        }
    }

    /// Whether a word could tell one business from another.
    func isDistinctive(_ word: Word) -> Bool {
        word.sort == .letters && word.key.utf8.count > 2 && !generic.contains(word.key)
            && regions[word.key] == nil
    }
}
