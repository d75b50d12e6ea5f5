import Support

/// What follows `is`: an expression, or a predicate, which gives true or false.
package struct Formula: Sendable {
    enum Syntax: Sendable {
        case term(Term)
        case predicate(PredicateSyntax)
    }

    let syntax: Syntax
    package let span: SourceSpan

    /// Throws on a syntax error.
    package init(_ source: SourceText) throws {
        span = source.span
        var cursor = try TokenCursor(source)
        if let term = try? TermParser(cursor).term(), cursor.isAtEnd {
            syntax = .term(term)
        } else {
            cursor = try TokenCursor(source)
            syntax = .predicate(try PredicateParser(cursor).wholePredicate())
        }
        if let placeholder = cursor.placeholders.first {
            throw placeholder.error(
                "a formula takes no arguments", hint: "write the value itself, or a $variable")
        }
    }

    /// The names that it reads, as written.
    package var names: [SourceText] {
        switch syntax {
        case .term(let term): Self.names(in: term)
        case .predicate(let predicate): Self.terms(in: predicate).flatMap(Self.names)
        }
    }

    private static func terms(in predicate: PredicateSyntax) -> [Term] {
        switch predicate {
        case .constant: []
        case .not(let inner): terms(in: inner)
        case .all(let parts), .any(let parts): parts.flatMap(terms)
        case .comparison(let comparison): [comparison.left, comparison.right]
        case .bare(let term): [term]
        }
    }

    private static func names(in term: Term) -> [SourceText] {
        switch term.content {
        case .literal, .variable, .placeholder: []
        case .field(let name): [SourceText(name, at: term.place.span)]
        case .list(let parts), .call(_, let parts): parts.flatMap(names)
        case .negation(let inner), .duration(let inner, _): names(in: inner)
        case .arithmetic(let left, _, let right): names(in: left) + names(in: right)
        }
    }
}
