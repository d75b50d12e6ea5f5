/// The words that give a predicate its logic.
enum Keyword: String {
    case and = "AND"
    case or = "OR"
    case not = "NOT"
    case truePredicate = "TRUEPREDICATE"
    case falsePredicate = "FALSEPREDICATE"
    case anyOf = "ANY"
    case someOf = "SOME"
    case allOf = "ALL"
    case noneOf = "NONE"

    /// The keyword that a token spells, in any letter case or as `&&`, `||` or `!`.
    init?(_ token: Token) {
        switch token.kind {
        case .word(let word): self.init(rawValue: word.uppercased())
        case .symbol(.doubleAmpersand): self = .and
        case .symbol(.doubleBar): self = .or
        case .symbol(.bang): self = .not
        default: return nil
        }
    }

    /// Whether the word can never be the name of a field.
    var isReserved: Bool { self == .and || self == .or || self == .not }
}
