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
