import Support

/// A parsed predicate with its arguments.
///
/// A predicate goes through three stages, each with a folder of its own. Parsing needs only the
/// text, and gives this value. Checking it against a `Scope` gives a `Filter`. Evaluating that
/// picks rows:
///
///     let predicate = try WrittenPredicate(.format(text), at: text.span)
///     let filter = try Filter(predicate, in: scope)
///     let rows = try filter.select(from: ledger.rows(of: .expense))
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
        syntax = try Self.parse(outline, placeholders: &placeholders)
        self.arguments = arguments
        self.span = span
        try checkOneArgument(forEach: placeholders)
    }

    /// The strings share one list of arguments, so their placeholders are numbered straight on.
    private static func parse(_ outline: Outline, placeholders: inout [Place]) throws
        -> PredicateSyntax
    {
        switch outline {
        case .format(let source):
            let cursor = try TokenCursor(source, earlierPlaceholders: placeholders)
            let syntax = try PredicateParser(cursor).wholePredicate()
            placeholders = cursor.placeholders
            return syntax
        case .all(let parts):
            return .all(try parts.map { try parse($0, placeholders: &placeholders) })
        case .any(let parts):
            return .any(try parts.map { try parse($0, placeholders: &placeholders) })
        case .not(let part):
            return .not(try parse(part, placeholders: &placeholders))
        }
    }

    private func checkOneArgument(forEach placeholders: [Place]) throws {
        let wanted = placeholders.count
        let given = arguments.count
        let counts = "\(wanted.counted("placeholder")) and \(given.counted("argument"))"
        if given < wanted {
            throw placeholders[given].error(
                "this placeholder has no argument: the predicate has \(counts)",
                hint: "give one value for each, in order")
        }
        if given > wanted {
            throw Diagnostic(
                "this argument is never used: the predicate has \(counts)",
                at: arguments[wanted].span ?? span,
                hint: """
                    a placeholder inside quotes is plain text, and a list for IN is written [[a, b]]
                    """)
        }
    }
}
