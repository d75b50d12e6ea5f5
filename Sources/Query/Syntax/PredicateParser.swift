import Ledger
import Support

/// Reads the logic and comparisons of a format string. `PredicateParser+Terms` reads the values in them.
struct PredicateParser {
    let tokens: [Token]
    var position = 0
    var depth = 0
    /// The placeholders so far, those of earlier strings in the same predicate included.
    var placeholders: [Place]

    static func parse(_ source: SourceText, placeholders: inout [Place]) throws -> PredicateSyntax {
        var parser = PredicateParser(
            tokens: try Lexer.tokens(of: source), placeholders: placeholders)
        let predicate = try parser.disjunction()
        guard parser.token.kind == .end else { throw parser.unexpected("AND, OR or the end") }
        placeholders = parser.placeholders
        return predicate
    }

    var token: Token { tokens[position] }
    var previous: Place { tokens[position - 1].place }

    mutating func take(_ keywords: String...) -> Bool {
        guard let keyword = token.keyword, keywords.contains(keyword) else { return false }
        position += 1
        return true
    }

    mutating func expect(_ symbol: String) throws {
        guard take(symbol) else { throw unexpected(symbol.quoted) }
    }

    mutating func descend() throws {
        depth += 1
        guard depth <= Limits.nesting else {
            throw token.place.error(
                "this predicate is nested deeper than the limit of \(Limits.nesting) levels")
        }
    }

    func unexpected(_ wanted: String) -> Diagnostic {
        guard token.kind != .end else {
            return token.place.error("the predicate ends where \(wanted) should follow")
        }
        var hint = token.keyword == "," ? "write numbers without separators, as 1000.50" : nil
        if case .word(let word) = token.kind {
            hint = Spelling.nearest(
                to: word, among: Relation.words.map(\.rawValue) + ["AND", "OR"]
            )
            .map(Spelling.offer)
        }
        return token.place.error("expected \(wanted), found \(token.place.text.quoted)", hint: hint)
    }

    private mutating func disjunction() throws -> PredicateSyntax {
        var parts = [try conjunction()]
        while take("OR", "||") { parts.append(try conjunction()) }
        return parts.count == 1 ? parts[0] : .any(parts)
    }

    private mutating func conjunction() throws -> PredicateSyntax {
        var parts = [try negation()]
        while take("AND", "&&") { parts.append(try negation()) }
        return parts.count == 1 ? parts[0] : .all(parts)
    }

    private mutating func negation() throws -> PredicateSyntax {
        if take("TRUEPREDICATE") { return .constant(true) }
        if take("FALSEPREDICATE") { return .constant(false) }
        let isNegated = take("NOT", "!")
        guard isNegated || (token.keyword == "(" && !opensExpression && take("(")) else {
            return try comparison()
        }
        try descend()
        defer { depth -= 1 }
        if isNegated { return .not(try negation()) }
        let inner = try disjunction()
        try expect(")")
        return inner
    }

    /// A parenthesis holds an expression if an operator follows the one that closes it.
    private var opensExpression: Bool {
        var open = 0
        for index in position..<tokens.count - 1 {
            if tokens[index].kind == .symbol("(") { open += 1 }
            if tokens[index].kind == .symbol(")") { open -= 1 }
            guard open == 0 else { continue }
            guard let next = tokens[index + 1].keyword else { return false }
            return !["AND", "&&", "OR", "||", ")"].contains(next)
        }
        return false
    }

    private mutating func comparison() throws -> PredicateSyntax {
        var isNegated = take("NONE")
        let quantifier: Quantifier? =
            isNegated || take("ANY", "SOME") ? .any : take("ALL") ? .all : nil
        let left = try sum()
        var folding = try options()
        if quantifier == nil, take("NOT") { isNegated = true }
        guard let relation = token.keyword.flatMap(Relation.init(spelling:)) else {
            let endsHere =
                token.kind == .end || ["AND", "&&", "OR", "||", ")"].contains(token.keyword)
            guard endsHere, quantifier == nil, !isNegated, folding.isEmpty else {
                throw unexpected("an operator such as ==, > or CONTAINS")
            }
            return .bare(left)
        }
        position += 1
        folding.formUnion(try options())
        let comparison = ComparisonSyntax(
            quantifier: quantifier, left: left, relation: relation, folding: folding,
            right: try sum())
        return isNegated ? .not(.comparison(comparison)) : .comparison(comparison)
    }

    private mutating func options() throws -> Folding {
        guard take("[") else { return [] }
        guard case .word(let word) = token.kind, word.lowercased().allSatisfy("cdn".contains) else {
            throw token.place.error(
                "the options are [c], [d], [cd] and [n]",
                hint: "write a list in braces: {'Food', 'Travel'}")
        }
        position += 1
        try expect("]")
        let letters = word.lowercased()
        if letters.contains("n") { return [] }
        return [letters.contains("c") ? .letterCase : [], letters.contains("d") ? .accents : []]
    }
}
