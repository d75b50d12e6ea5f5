import Support

/// How far parsing has come in one format string. `PredicateParser` and `TermParser` share it.
final class TokenCursor {
    private let tokens: [Token]
    private var position = 0
    private var depth = 0
    /// The placeholders so far, those of earlier strings in the same predicate included.
    private(set) var placeholders: [Place]

    /// Throws if the text cannot be cut into tokens.
    init(_ source: SourceText, earlierPlaceholders: [Place] = []) throws {
        tokens = try Lexer.tokens(of: source)
        placeholders = earlierPlaceholders
    }

    var next: Token { tokens[position] }
    /// The next token and all that follow it.
    var ahead: ArraySlice<Token> { tokens[position...] }
    var isAtEnd: Bool { next.kind == .end }
    /// Where the token that was taken last was written.
    var previous: Place { tokens[position - 1].place }

    // MARK: Taking tokens

    /// Moves past the next token, but never past the end.
    func advance() {
        if !isAtEnd { position += 1 }
    }

    /// Moves past `keyword` if it comes next.
    func take(_ keyword: Keyword) -> Bool {
        guard next.keyword == keyword else { return false }
        advance()
        return true
    }

    /// Moves past `symbol` if it comes next.
    func take(_ symbol: Symbol) -> Bool {
        guard next.symbol == symbol else { return false }
        advance()
        return true
    }

    /// Moves past `symbol`, or throws if something else comes next.
    func expect(_ symbol: Symbol) throws {
        guard take(symbol) else { throw unexpected(insteadOf: symbol.rawValue.quoted) }
    }

    /// Notes a placeholder, and returns the position of its argument.
    func addPlaceholder(at place: Place) -> Int {
        placeholders.append(place)
        return placeholders.count - 1
    }

    // MARK: Nesting

    /// Runs `parse` one level deeper. The limit on levels keeps every walk of the tree, here and in
    /// later stages, from running out of stack.
    func nested<Result>(_ parse: () throws -> Result) throws -> Result {
        try restoringDepth {
            try descend()
            return try parse()
        }
    }

    /// Runs `parse`, and comes back up from wherever it descended to.
    func restoringDepth<Result>(_ parse: () throws -> Result) rethrows -> Result {
        let outerDepth = depth
        defer { depth = outerDepth }
        return try parse()
    }

    /// Goes one level deeper, or throws past the limit.
    func descend() throws {
        depth += 1
        guard depth <= Limits.nesting else {
            throw next.place.error(
                "this predicate is nested deeper than the limit of \(Limits.nesting) levels")
        }
    }

    // MARK: Errors

    /// The error for the next token, where `wanted` should have come.
    func unexpected(insteadOf wanted: String) -> Diagnostic {
        guard !isAtEnd else {
            return next.place.error("the predicate ends where \(wanted) should follow")
        }
        return next.place.error(
            "expected \(wanted), found \(next.place.text.quoted)", hint: hintForNextToken)
    }

    private var hintForNextToken: String? {
        switch next.kind {
        case .symbol(.comma):
            return "write numbers without separators, as 1000.50"
        case .word(let word):
            let known = Relation.words.map(\.rawValue) + [Keyword.and, .or].map(\.rawValue)
            return Spelling.nearest(to: word, among: known).map(Spelling.offer)
        default:
            return nil
        }
    }
}
