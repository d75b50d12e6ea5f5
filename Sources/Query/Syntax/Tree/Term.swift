import Ledger

/// An expression as written, before its names and types are checked.
struct Term: Sendable {
    indirect enum Content: Sendable {
        case literal(Value)
        case field(String)
        case variable(String)
        /// `index` is its position among the arguments.
        case placeholder(Placeholder, index: Int)
        case list([Term])
        /// The name is as written, and may be that of no `Function`.
        case call(String, [Term])
        case negation(Term)
        case arithmetic(Term, Arithmetic, Term)
        /// A count of units, such as `7 days`.
        case duration(Term, TimeUnit)
    }

    let content: Content
    let place: Place
}

extension Term {
    /// Two terms joined by an operator.
    init(_ left: Term, _ arithmetic: Arithmetic, _ right: Term) {
        self.init(
            content: .arithmetic(left, arithmetic, right), place: left.place.through(right.place))
    }
}
