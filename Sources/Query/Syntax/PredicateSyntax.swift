import Ledger

/// A predicate as written, before its names and types are checked.
indirect enum PredicateSyntax: Sendable {
    case constant(Bool)
    case not(PredicateSyntax)
    case all([PredicateSyntax])
    case any([PredicateSyntax])
    case comparison(ComparisonSyntax)
    /// A value that stands alone, as in `NOT isBusiness`.
    case bare(Term)
}

struct ComparisonSyntax: Sendable {
    let quantifier: Quantifier?
    let left: Term
    let relation: Relation
    let folding: Folding
    let right: Term

    var place: Place { left.place.through(right.place) }
}

enum Quantifier: Sendable {
    case any, all
}

/// An expression as written.
struct Term: Sendable {
    indirect enum Content: Sendable {
        case literal(Value)
        case field(String)
        case variable(String)
        /// `%@`, `%K`, `%f` or `%d`, with its position among the arguments.
        case placeholder(Character, index: Int)
        case list([Term])
        case call(String, [Term])
        case negation(Term)
        case arithmetic(Term, String, Term)
        case duration(Term, TimeUnit)
    }

    let content: Content
    let place: Place
}
