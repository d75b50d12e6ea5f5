import Ledger

extension PredicateParser {
    mutating func sum() throws -> Term { try chain(of: ["+", "-"]) { try $0.product() } }

    private mutating func product() throws -> Term {
        try chain(of: ["*", "/"]) { try $0.signed() }
    }

    /// Operands joined from the left. Each link nests the tree one level more.
    private mutating func chain(of symbols: [String], operand: (inout Self) throws -> Term) throws
        -> Term
    {
        let outerDepth = depth
        defer { depth = outerDepth }
        var left = try operand(&self)
        while let symbol = token.keyword, symbols.contains(symbol) {
            position += 1
            try descend()
            let right = try operand(&self)
            left = Term(
                content: .arithmetic(left, symbol, right), place: left.place.through(right.place))
        }
        return left
    }

    private mutating func signed() throws -> Term {
        let start = token.place
        guard take("-") else { return try power() }
        let operand = try nested { try $0.signed() }
        return Term(content: .negation(operand), place: start.through(operand.place))
    }

    private mutating func power() throws -> Term {
        let base = try value()
        if case .word(let word) = token.kind, let unit = TimeUnit(word: word) {
            position += 1
            return Term(content: .duration(base, unit), place: base.place.through(previous))
        }
        guard take("**") else { return base }
        let exponent = try nested { try $0.signed() }
        return Term(
            content: .arithmetic(base, "**", exponent), place: base.place.through(exponent.place))
    }

    private mutating func nested<Result>(_ parse: (inout Self) throws -> Result) throws -> Result {
        try descend()
        defer { depth -= 1 }
        return try parse(&self)
    }

    private mutating func value() throws -> Term {
        let first = token
        guard first.kind != .end else { throw unexpected("a value") }
        position += 1
        let content: Term.Content
        switch first.kind {
        case .text(let text): content = .literal(.text(text))
        case .number(let number): content = .literal(.number(number))
        case .variable(let name): content = .variable(name)
        case .placeholder(let letter):
            content = .placeholder(letter, index: placeholders.count)
            placeholders.append(first.place)
        case .symbol("{"): content = .list(try nested { try $0.terms(upTo: "}") })
        case .symbol("("):
            content = try nested { try $0.sum() }.content
            guard token.keyword != "," else {
                throw first.place.error(
                    "a list goes in braces", hint: "write it as {'Food', 'Travel'}")
            }
            try expect(")")
        case .word(let word) where !["AND", "OR", "NOT"].contains(first.keyword):
            content = try named(word)
        default:
            position -= 1
            throw unexpected("a value")
        }
        return Term(content: content, place: first.place.through(previous))
    }

    private mutating func named(_ word: String) throws -> Term.Content {
        if take("(") { return .call(word, try nested { try $0.terms(upTo: ")") }) }
        switch word.uppercased() {
        case "TRUE", "YES": return .literal(.flag(true))
        case "FALSE", "NO": return .literal(.flag(false))
        case "NULL", "NIL": return .literal(.null)
        default: break
        }
        let path = word.uppercased().hasPrefix("SELF.") ? String(word.dropFirst(5)) : word
        guard path.lowercased().hasSuffix(".@count") else { return .field(path) }
        return .call("count", [Term(content: .field(String(path.dropLast(7))), place: previous)])
    }

    private mutating func terms(upTo closer: String) throws -> [Term] {
        if take(closer) { return [] }
        var terms = [try sum()]
        while take(",") { terms.append(try sum()) }
        try expect(closer)
        return terms
    }
}
