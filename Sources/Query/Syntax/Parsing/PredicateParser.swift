import Ledger
import Support

/// Reads the logic and the comparisons of a format string. `TermParser` reads the values in them.
///
///     disjunction = conjunction { OR conjunction }
///     conjunction = negation { AND negation }
///     negation    = NOT negation | "(" disjunction ")" | TRUEPREDICATE | FALSEPREDICATE
///                 | comparison
///     comparison  = [ ANY | SOME | ALL | NONE ] term [ NOT ] relation [ options ] term | term
struct PredicateParser {
    private let cursor: TokenCursor
    private let terms: TermParser

    init(_ cursor: TokenCursor) {
        self.cursor = cursor
        terms = TermParser(cursor)
    }

    /// Reads to the end of the text. Throws at the first token that does not fit.
    func wholePredicate() throws -> PredicateSyntax {
        let predicate = try disjunction()
        guard cursor.isAtEnd else { throw cursor.unexpected(insteadOf: "AND, OR or the end") }
        return predicate
    }

    // MARK: Logic

    private func disjunction() throws -> PredicateSyntax {
        var parts = [try conjunction()]
        while cursor.take(.or) { parts.append(try conjunction()) }
        return parts.count == 1 ? parts[0] : .any(parts)
    }

    private func conjunction() throws -> PredicateSyntax {
        var parts = [try negation()]
        while cursor.take(.and) { parts.append(try negation()) }
        return parts.count == 1 ? parts[0] : .all(parts)
    }

    private func negation() throws -> PredicateSyntax {
        if cursor.take(.truePredicate) { return .constant(true) }
        if cursor.take(.falsePredicate) { return .constant(false) }
        if cursor.take(.not) { return .not(try cursor.nested(negation)) }
        guard isAtBracketedPredicate else { return try comparison() }
        try cursor.expect(.openParenthesis)
        let inner = try cursor.nested(disjunction)
        try cursor.expect(.closeParenthesis)
        return inner
    }

    /// A parenthesis may also open a term, as in `(amount + 1) * 2 > 7`. It does if an operator
    /// follows the one that closes it.
    private var isAtBracketedPredicate: Bool {
        guard cursor.next.symbol == .openParenthesis else { return false }
        guard let following = tokenAfterClosingParenthesis else { return true }
        let mayBeOperator = following.word != nil || following.symbol != nil
        return !mayBeOperator || endsComparison(following)
    }

    private var tokenAfterClosingParenthesis: Token? {
        var openCount = 0
        for (token, following) in zip(cursor.ahead, cursor.ahead.dropFirst()) {
            if token.symbol == .openParenthesis { openCount += 1 }
            if token.symbol == .closeParenthesis { openCount -= 1 }
            if openCount == 0 { return following }
        }
        return nil
    }

    private func endsComparison(_ token: Token) -> Bool {
        token.kind == .end || token.symbol == .closeParenthesis || token.keyword == .and
            || token.keyword == .or
    }

    // MARK: Comparisons

    private func comparison() throws -> PredicateSyntax {
        // NONE is NOT ANY.
        let isNone = cursor.take(.noneOf)
        let quantifier = isNone ? .any : quantifier()
        let left = try terms.term()
        // Options belong after the relation, but are understood before it too.
        let earlyFolding = try options()
        let isNegated = quantifier == nil ? takeWordNot() : isNone

        guard let relation = Relation(cursor.next) else {
            let standsAlone = quantifier == nil && !isNegated && earlyFolding.isEmpty
            guard standsAlone, endsComparison(cursor.next) else {
                throw cursor.unexpected(insteadOf: "an operator such as ==, > or CONTAINS")
            }
            return .bare(left)
        }
        cursor.advance()
        let folding = earlyFolding.union(try options())
        let comparison = ComparisonSyntax(
            quantifier: quantifier, left: left, relation: relation, folding: folding,
            right: try terms.term())
        return isNegated ? .not(.comparison(comparison)) : .comparison(comparison)
    }

    private func quantifier() -> Quantifier? {
        if cursor.take(.anyOf) || cursor.take(.someOf) { return .any }
        return cursor.take(.allOf) ? .all : nil
    }

    /// The NOT of `NOT IN`, which `!` cannot stand for.
    private func takeWordNot() -> Bool {
        cursor.next.word != nil && cursor.take(.not)
    }

    /// Reads `[c]`, `[d]`, `[cd]` or `[n]`, if one comes next. `n` overrules the other letters.
    private func options() throws -> Folding {
        guard cursor.take(.openBracket) else { return [] }
        guard let letters = cursor.next.word?.lowercased(), letters.allSatisfy("cdn".contains)
        else {
            throw cursor.next.place.error(
                "the options are [c], [d], [cd] and [n]",
                hint: "write a list in braces: {'Food', 'Travel'}")
        }
        cursor.advance()
        try cursor.expect(.closeBracket)

        var folding: Folding = []
        if letters.contains("c") { folding.insert(.letterCase) }
        if letters.contains("d") { folding.insert(.accents) }
        return letters.contains("n") ? [] : folding
    }
}
