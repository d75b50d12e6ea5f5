import Ledger
import Support

/// Reads an expression: one side of a comparison, or a value that stands alone.
///
///     term    = product { ( "+" | "-" ) product }
///     product = signed { ( "*" | "/" ) signed }
///     signed  = "-" signed | power
///     power   = value [ unit of time | "**" signed ]
///     value   = text | number | variable | placeholder | name [ "(" terms ")" ]
///             | "{" terms "}" | "(" term ")"
struct TermParser {
    private static let literals: [String: Value] = [
        "TRUE": .flag(true), "YES": .flag(true),
        "FALSE": .flag(false), "NO": .flag(false),
        "NULL": .null, "NIL": .null,
    ]
    /// What NSPredicate's key paths may begin and end with.
    private static let selfPrefix = "SELF."
    private static let countSuffix = ".@count"

    private let cursor: TokenCursor

    init(_ cursor: TokenCursor) {
        self.cursor = cursor
    }

    /// Reads as far as the expression goes. Throws at a token that cannot continue it.
    func term() throws -> Term {
        try chain(of: product, joinedBy: [.add, .subtract])
    }

    // MARK: Arithmetic

    private func product() throws -> Term {
        try chain(of: signed, joinedBy: [.multiply, .divide])
    }

    /// Operands joined from the left. Each link nests the tree one level more.
    private func chain(of operand: () throws -> Term, joinedBy operators: [Arithmetic]) throws
        -> Term
    {
        try cursor.restoringDepth {
            var left = try operand()
            while let link = takeOperator(among: operators) {
                try cursor.descend()
                left = Term(left, link, try operand())
            }
            return left
        }
    }

    /// The optimiser of Swift 6.3.1 crashes if this is inlined into the loop above.
    @inline(never)
    private func takeOperator(among operators: [Arithmetic]) -> Arithmetic? {
        guard let link = cursor.next.symbol.flatMap(Arithmetic.init), operators.contains(link)
        else { return nil }
        cursor.advance()
        return link
    }

    private func signed() throws -> Term {
        let start = cursor.next.place
        guard cursor.take(.minus) else { return try power() }
        let operand = try cursor.nested(signed)
        return Term(content: .negation(operand), place: start.through(operand.place))
    }

    private func power() throws -> Term {
        let base = try value()
        if let word = cursor.next.word, let unit = TimeUnit(word: word) {
            cursor.advance()
            return Term(content: .duration(base, unit), place: base.place.through(cursor.previous))
        }
        guard cursor.take(.doubleStar) else { return base }
        return Term(base, .raise, try cursor.nested(signed))
    }

    // MARK: Values

    private func value() throws -> Term {
        let first = cursor.next
        let content = try content(startingWith: first)
        return Term(content: content, place: first.place.through(cursor.previous))
    }

    private func content(startingWith token: Token) throws -> Term.Content {
        switch token.kind {
        case .text(let text):
            return oneToken(.literal(.text(text)))
        case .number(let number):
            return oneToken(.literal(.number(number)))
        case .variable(let name):
            return oneToken(.variable(name))
        case .placeholder(let placeholder):
            let index = cursor.addPlaceholder(at: token.place)
            return oneToken(.placeholder(placeholder, index: index))
        case .symbol(.openBrace):
            cursor.advance()
            return .list(try terms(upTo: .closeBrace))
        case .symbol(.openParenthesis):
            return try bracketed(from: token.place)
        case .word(let word) where token.keyword?.isReserved != true:
            cursor.advance()
            return try named(word)
        default:
            throw cursor.unexpected(insteadOf: "a value")
        }
    }

    private func oneToken(_ content: Term.Content) -> Term.Content {
        cursor.advance()
        return content
    }

    private func bracketed(from opening: Place) throws -> Term.Content {
        cursor.advance()
        let inner = try cursor.nested(term)
        guard cursor.next.symbol != .comma else {
            throw opening.error("a list goes in braces", hint: "write it as {'Food', 'Travel'}")
        }
        try cursor.expect(.closeParenthesis)
        return inner.content
    }

    /// A call, a literal such as `YES`, or a field.
    private func named(_ word: String) throws -> Term.Content {
        if cursor.take(.openParenthesis) { return .call(word, try terms(upTo: .closeParenthesis)) }
        if let literal = Self.literals[word.uppercased()] { return .literal(literal) }

        let startsWithSelf = word.uppercased().hasPrefix(Self.selfPrefix)
        let path = startsWithSelf ? String(word.dropFirst(Self.selfPrefix.count)) : word
        guard path.lowercased().hasSuffix(Self.countSuffix) else { return .field(path) }
        let listName = String(path.dropLast(Self.countSuffix.count))
        let list = Term(content: .field(listName), place: cursor.previous)
        return .call(Function.count.rawValue, [list])
    }

    /// Any number of terms with commas between, and the symbol that closes them.
    private func terms(upTo closer: Symbol) throws -> [Term] {
        try cursor.nested {
            if cursor.take(closer) { return [] }
            var terms = [try term()]
            while cursor.take(.comma) { terms.append(try term()) }
            try cursor.expect(closer)
            return terms
        }
    }
}
