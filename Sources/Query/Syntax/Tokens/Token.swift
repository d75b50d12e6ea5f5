import Ledger

/// One word, symbol or value of a predicate, and where it was written.
struct Token {
    enum Kind: Equatable {
        /// A keyword, or the name of a field or a function, in the case in which it was written.
        case word(String)
        case symbol(Symbol)
        /// Without its quotes and escapes, in composed form.
        case text(String)
        case number(Fraction)
        /// Without its `$`.
        case variable(String)
        case placeholder(Placeholder)
        case end
    }

    let kind: Kind
    let place: Place

    var word: String? { if case .word(let word) = kind { word } else { nil } }
    var symbol: Symbol? { if case .symbol(let symbol) = kind { symbol } else { nil } }
    var keyword: Keyword? { Keyword(self) }
}
