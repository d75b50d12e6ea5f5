import Ledger
import Support

struct Token {
    enum Kind: Equatable {
        case word(String)
        case symbol(String)
        case text(String)
        case number(Fraction)
        case variable(String)
        case placeholder(Character)
        case end
    }

    let kind: Kind
    let place: Place

    /// A symbol as written, or a word in capitals, since keywords ignore case.
    var keyword: String? {
        switch kind {
        case .word(let word): word.uppercased()
        case .symbol(let symbol): symbol
        default: nil
        }
    }
}

/// Cuts a predicate into tokens.
struct Lexer {
    private static let symbols = [
        "**", "==", "!=", "<>", "<=", "=<", ">=", "=>", "&&", "||", "=", "<", ">", "!", "+", "-",
        "*", "/", "(", ")",
        "{", "}", "[", "]", ",",
    ]

    private let source: SourceText
    private let bytes: [UInt8]
    private var position = 0

    static func tokens(of source: SourceText) throws -> [Token] {
        var lexer = Lexer(source: source, bytes: Array(source.text.utf8))
        var tokens: [Token] = []
        while tokens.last?.kind != .end {
            lexer.take { $0.properties.isWhitespace }
            let start = lexer.position
            let kind = try lexer.next()
            tokens.append(Token(kind: kind, place: lexer.place(from: start)))
        }
        return tokens
    }

    private var scalar: Unicode.Scalar? {
        guard position < bytes.count else { return nil }
        if bytes[position] < 0x80 { return Unicode.Scalar(bytes[position]) }
        return String(decoding: bytes[position...].prefix(4), as: UTF8.self).unicodeScalars.first
    }

    private func place(from start: Int) -> Place { Place(source: source, range: start..<position) }

    private mutating func advance() -> Unicode.Scalar? {
        guard let scalar else { return nil }
        position += UTF8.width(scalar)
        return scalar
    }

    @discardableResult
    private mutating func take(while belongs: (Unicode.Scalar) -> Bool) -> String {
        let start = position
        while let scalar, belongs(scalar) { position += UTF8.width(scalar) }
        return String(decoding: bytes[start..<position], as: UTF8.self)
    }

    private mutating func name() -> String {
        take { $0.properties.isXIDContinue || $0 == "." || $0 == "@" }
    }

    private mutating func next() throws -> Token.Kind {
        let start = position
        guard let first = scalar else { return .end }
        if bytes[start].isDigit
            || (first == "." && bytes.dropFirst(start + 1).first?.isDigit == true)
        {
            return try number()
        }
        if first.properties.isXIDStart || first == "_" { return .word(name()) }
        if let symbol = Self.symbols.first(where: { bytes[start...].starts(with: $0.utf8) }) {
            position += symbol.utf8.count
            return .symbol(symbol)
        }
        _ = advance()
        switch first {
        case "'", "\"": return try text(closedBy: first, start: start)
        case "$":
            let name = name()
            guard name.utf8.first?.isDigit == false else {
                throw place(from: start).error(
                    "a variable needs a name", hint: "write amounts without a currency sign")
            }
            return .variable(name)
        case "%":
            let letters = take { $0 == "@" || $0.properties.isAlphabetic }
            let known: [String: Character] = [
                "@": "@", "K": "K", "f": "f", "lf": "f", "d": "d", "i": "d", "ld": "d",
            ]
            guard let letter = known[letters] else {
                throw place(from: start).error(
                    "this is not a placeholder", hint: "use %@, %K, %f or %d")
            }
            return .placeholder(letter)
        case "‘", "’", "“", "”", "„", "«", "»", "`":
            let straight = source.text.map {
                "‘’`".contains($0) ? "'" : "“”„«»".contains($0) ? "\"" : $0
            }
            throw place(from: start).error(
                "text needs straight quotes, and this is a curly one",
                hint: "write: " + String(straight).shortened(to: 200))
        default:
            throw place(from: start).error(
                "\(String(first).quoted) has no meaning here",
                hint: "put text in quotes, and write amounts as plain numbers")
        }
    }

    private mutating func number() throws -> Token.Kind {
        let start = position
        var written = take { $0.isASCII && (UInt8($0.value).isDigit || $0 == ".") }
        // In a list, {1,000} would be 1 and 0.
        if written.hasPrefix("0"), written.prefix(while: { $0 != "." }).count == 3, start >= 2,
            bytes[start - 1].is(","), bytes[start - 2].isDigit
        {
            throw place(from: start - 1).error(
                "a comma separates two values", hint: "write numbers without separators, as 1000.50"
            )
        }
        var value = DecimalNumber(written)
        let rest = bytes[position...]
        if written == "0", rest.first.map({ $0.is("x") || $0.is("X") }) == true {
            position += 1
            value = Int(take { $0.properties.isASCIIHexDigit }, radix: 16).map {
                DecimalNumber(units: $0)
            }
        } else if rest.first.map({ $0.is("e") || $0.is("E") }) == true {
            position += rest.dropFirst().first.map { $0.is("-") || $0.is("+") } == true ? 2 : 1
            take { $0.isASCII && UInt8($0.value).isDigit }
            written = place(from: start).text
            value = DecimalNumber(written)
        }
        guard let value else {
            throw place(from: start).error("this is not a number of at most 18 digits")
        }
        return .number(Fraction(value))
    }

    private mutating func text(closedBy quote: Unicode.Scalar, start: Int) throws -> Token.Kind {
        var units: [UInt16] = []
        while let scalar = advance() {
            if scalar == quote { return .text(String(decoding: units, as: UTF16.self).normalized) }
            guard scalar == "\\", let escaped = advance() else {
                units += scalar.utf16
                continue
            }
            let digits = bytes[position...].prefix(4)
            if escaped == "u" || escaped == "U", digits.count == 4,
                digits.allSatisfy({ $0.isDigit || $0.isLetter }),
                let unit = UInt16(String(decoding: digits, as: UTF8.self), radix: 16)
            {
                units.append(unit)
                position += 4
            } else {
                let known: [Unicode.Scalar: String] = [
                    "\\": "\\", "'": "'", "\"": "\"", "n": "\n", "t": "\t",
                ]
                units += (known[escaped] ?? "\\\(escaped)").utf16
            }
        }
        throw Place(source: source, range: start..<start + 1).error(
            "this quote is never closed",
            hint: #"put text that holds an apostrophe in double quotes: "Trader Joe's""#)
    }
}
