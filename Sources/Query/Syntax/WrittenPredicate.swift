import Ledger
import Support

/// A value for a placeholder or a variable. It takes the type of what it is compared with.
package enum Argument: Sendable {
    /// `isQuoted` matters only where nothing else gives the value a type.
    case scalar(SourceText, isQuoted: Bool)
    case list([Argument], SourceSpan)
    /// A value that has its type already.
    case typed(Value)

    package var span: SourceSpan? {
        switch self {
        case .scalar(let text, _): text.span
        case .list(_, let span): span
        case .typed: nil
        }
    }
}

/// A parsed predicate with its arguments. `Filter` checks it against a ledger.
package struct WrittenPredicate: Sendable {
    /// Format strings, and the `all`, `any` and `not` of the front matter that join them.
    package indirect enum Outline: Sendable {
        case format(SourceText)
        case all([Outline])
        case any([Outline])
        case not(Outline)
    }

    let syntax: PredicateSyntax
    let arguments: [Argument]
    package let span: SourceSpan

    /// Throws on a syntax error, or if there is not exactly one argument per placeholder.
    package init(_ outline: Outline, arguments: [Argument] = [], at span: SourceSpan) throws {
        var placeholders: [Place] = []
        func parse(_ outline: Outline) throws -> PredicateSyntax {
            switch outline {
            case .format(let source): try PredicateParser.parse(source, placeholders: &placeholders)
            case .all(let parts): .all(try parts.map(parse))
            case .any(let parts): .any(try parts.map(parse))
            case .not(let part): .not(try parse(part))
            }
        }
        syntax = try parse(outline)
        self.arguments = arguments
        self.span = span

        let counts =
            "\(placeholders.count.counted("placeholder")) and \(arguments.count.counted("argument"))"
        if arguments.count < placeholders.count {
            throw placeholders[arguments.count].error(
                "this placeholder has no argument: the predicate has \(counts)",
                hint: "give one value for each, in order")
        }
        if arguments.count > placeholders.count {
            throw Diagnostic(
                "this argument is never used: the predicate has \(counts)",
                at: arguments[placeholders.count].span ?? span,
                hint:
                    "a placeholder inside quotes is plain text, and a list for IN is written [[a, b]]"
            )
        }
    }
}
