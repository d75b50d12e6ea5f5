/// The operator of a comparison, by the spelling that messages give it.
enum Relation: String, Sendable {
    case equal = "=="
    case notEqual = "!="
    case less = "<"
    case atMost = "<="
    case greater = ">"
    case atLeast = ">="
    case between = "BETWEEN"
    case `in` = "IN"
    case contains = "CONTAINS"
    case beginsWith = "BEGINSWITH"
    case endsWith = "ENDSWITH"
    case like = "LIKE"
    case matches = "MATCHES"
    case under = "UNDER"

    /// Those that are written as a word.
    static let words: [Relation] = [
        .between, .in, .contains, .beginsWith, .endsWith, .like, .matches, .under,
    ]

    /// The relation that a token spells, in any letter case.
    init?(_ token: Token) {
        switch token.kind {
        case .word(let word): self.init(rawValue: word.uppercased())
        case .symbol(.doubleEqual), .symbol(.equal): self = .equal
        case .symbol(.bangEqual), .symbol(.lessGreater): self = .notEqual
        case .symbol(.less): self = .less
        case .symbol(.lessEqual), .symbol(.equalLess): self = .atMost
        case .symbol(.greater): self = .greater
        case .symbol(.greaterEqual), .symbol(.equalGreater): self = .atLeast
        default: return nil
        }
    }

    /// The relation that holds with the two sides swapped, where there is one.
    var mirrored: Relation? {
        switch self {
        case .equal, .notEqual: self
        case .less: .greater
        case .greater: .less
        case .atMost: .atLeast
        case .atLeast: .atMost
        default: nil
        }
    }

    /// Whether both sides must always be text. IN and CONTAINS also look in lists of anything.
    var isTextual: Bool {
        switch self {
        case .beginsWith, .endsWith, .like, .matches, .under: true
        default: false
        }
    }
}
