/// The words that banks put around a merchant's name. `resources/wording/names.txt` explains each
/// list.
final class NameWords: Sendable {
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

    let openings: PhraseTable<Opening>
    let endings: PhraseTable<SectionedList.Entry>
    let introductions: PhraseTable<Introduction>
    let regions: [String: Region]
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

        openings = PhraseTable(
            Opening.Role.allCases.flatMap { role in
                list[role.rawValue].map {
                    ($0.text, Opening(role: role, text: $0.text, isDoubtful: $0.isDoubtful))
                }
            })
        endings = PhraseTable(list["endings"].map { ($0.text, $0) })
        introductions = PhraseTable(
            list["labels"].map { ($0.text, .label) }
                + list["introductions"].map { ($0.text, .phrase) })

        func regions(_ heading: String, areStates: Bool) -> [(String, Region)] {
            list[heading].map { ($0.text, Region(isState: areStates, isDoubtful: $0.isDoubtful)) }
        }
        self.regions = Dictionary(
            regions("countries", areStates: false) + regions("states", areStates: true)
        ) { _, state in state }
    }

    /// Whether a word could tell one business from another.
    func isDistinctive(_ word: Word) -> Bool {
        word.sort == .letters && word.key.utf8.count > 2 && !generic.contains(word.key)
            && regions[word.key] == nil
    }
}
