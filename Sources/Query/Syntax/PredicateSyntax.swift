import Diagnostics
import Ledger

/// Some bytes of a predicate. The position in the file is worked out only for a message.
struct Place: Sendable {
    let source: SourceText
    let range: Range<Int>

    var span: SourceSpan { source.span(of: range) }
    var text: String { String(decoding: Array(source.text.utf8)[range], as: UTF8.self) }

    func through(_ end: Place) -> Place { Place(source: source, range: range.lowerBound..<end.range.upperBound) }

    func error(_ message: String, hint: String? = nil) -> Diagnostic { Diagnostic(message, at: span, hint: hint) }
}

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

    static let words: [Relation] = [.between, .in, .contains, .beginsWith, .endsWith, .like, .matches, .under]

    init?(spelling: String) {
        self.init(rawValue: ["=": "==", "<>": "!=", "=<": "<=", "=>": ">="][spelling] ?? spelling.uppercased())
    }

    /// The relation that holds with the two sides swapped, where there is one.
    var mirrored: Relation? {
        [.equal: .equal, .notEqual: .notEqual, .less: .greater, .greater: .less, .atMost: .atLeast, .atLeast: .atMost][
            self]
    }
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
