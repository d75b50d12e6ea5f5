import Ledger

/// A comparison as written, such as `ANY tags BEGINSWITH[c] 'trip'`.
struct ComparisonSyntax: Sendable {
    let quantifier: Quantifier?
    let left: Term
    let relation: Relation
    let folding: Folding
    let right: Term

    var place: Place { left.place.through(right.place) }
}

/// For how many of a list's items a comparison must hold.
enum Quantifier: Sendable {
    case any, all
}
