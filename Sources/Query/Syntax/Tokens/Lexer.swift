import Ledger
import Support

/// Cuts a predicate into tokens.
struct Lexer {
    /// What word processors and phones put in place of a straight quote.
    private static let curlySingleQuotes = "‘’`"
    private static let curlyDoubleQuotes = "“”„«»"
    private static let escapes: [Unicode.Scalar: String] = [
        "\\": "\\", "'": "'", "\"": "\"", "n": "\n", "t": "\t",
    ]

    private var cursor: TextCursor

    /// The last token is always `.end`. Throws at the first character that makes no sense.
    static func tokens(of source: SourceText) throws -> [Token] {
        var lexer = Lexer(cursor: TextCursor(source))
        var tokens: [Token] = []
        while tokens.last?.kind != .end { tokens.append(try lexer.token()) }
        return tokens
    }

    private mutating func token() throws -> Token {
        cursor.take(while: \.properties.isWhitespace)
        let start = cursor.position
        let kind = try kindOfToken(at: start)
        return Token(kind: kind, place: cursor.place(from: start))
    }

    private mutating func kindOfToken(at start: Int) throws -> Token.Kind {
        if isAtNumber { return .number(try number(at: start)) }
        if isAtWord { return .word(name()) }
        for symbol in Symbol.allCases where cursor.take(symbol.rawValue) {
            return .symbol(symbol)
        }
        guard let first = cursor.take() else { return .end }
        switch first {
        case "'", "\"": return .text(try text(closedBy: first, at: start))
        case "$": return .variable(try variableName(at: start))
        case "%": return .placeholder(try placeholder(at: start))
        default: throw error(forStray: first, at: cursor.place(from: start))
        }
    }

    // MARK: Names

    private var isAtWord: Bool {
        guard let first = cursor.next else { return false }
        return first.properties.isXIDStart || first == "_"
    }

    /// Dots and `@` belong to a name, for key paths such as `tags.@count`.
    private mutating func name() -> String {
        cursor.take { scalar in scalar.properties.isXIDContinue || scalar == "." || scalar == "@" }
    }

    private mutating func variableName(at start: Int) throws -> String {
        let name = name()
        guard let first = name.utf8.first, !first.isDigit else {
            throw cursor.place(from: start).error(
                "a variable needs a name", hint: "write amounts without a currency sign")
        }
        return name
    }

    private mutating func placeholder(at start: Int) throws -> Placeholder {
        let followsDigit = cursor.behind.dropLast().last?.isDigit == true
        let letters = cursor.take { scalar in scalar == "@" || scalar.properties.isAlphabetic }
        guard let placeholder = Placeholder(letters: letters) else {
            throw cursor.place(from: start).error(
                "this is not a placeholder",
                hint: followsDigit ? "write 19% as 0.19" : "use %@, %K, %f or %d")
        }
        return placeholder
    }

    // MARK: Numbers

    private var isAtNumber: Bool {
        let digits = cursor.next == "." ? cursor.ahead.dropFirst() : cursor.ahead
        return digits.first?.isDigit == true
    }

    /// Reads `12.50`, `.5`, `2e3` or `0x64`.
    private mutating func number(at start: Int) throws -> Fraction {
        let followsComma = isAfterDigitAndComma
        let digits = cursor.take { scalar in scalar.isDigit || scalar == "." }
        // In a list, {1,000} would be 1 and 0.
        let looksLikeThousands = digits.hasPrefix("0") && digits.prefix { $0 != "." }.count == 3
        if followsComma, looksLikeThousands {
            throw cursor.place(from: start - 1).error(
                "a comma separates two values",
                hint: "write numbers without separators, as 1000.50")
        }
        guard let number = finishNumber(after: digits, at: start) else {
            throw cursor.place(from: start).error("this is not a number of at most 18 digits")
        }
        return Fraction(number)
    }

    private var isAfterDigitAndComma: Bool {
        cursor.behind.last?.is(",") == true && cursor.behind.dropLast().last?.isDigit == true
    }

    /// Reads the hexadecimal digits or the exponent that may follow a number's first digits.
    private mutating func finishNumber(after digits: String, at start: Int) -> DecimalNumber? {
        if digits == "0", cursor.take(oneOf: "x", "X") {
            let hexadecimal = cursor.take(while: \.properties.isASCIIHexDigit)
            return Int(hexadecimal, radix: 16).map { DecimalNumber(units: $0) }
        }
        guard cursor.take(oneOf: "e", "E") else { return DecimalNumber(digits) }
        cursor.take(oneOf: "-", "+")
        cursor.take(while: \.isDigit)
        return DecimalNumber(cursor.place(from: start).text)
    }

    // MARK: Text

    private mutating func text(closedBy quote: Unicode.Scalar, at start: Int) throws -> String {
        // In UTF-16, since two escapes may be the halves of one character.
        var units: [UInt16] = []
        while let scalar = cursor.take() {
            if scalar == quote { return String(decoding: units, as: UTF16.self).normalized }
            if scalar == "\\", let escaped = cursor.take() {
                units += meaning(ofEscaped: escaped)
            } else {
                units += scalar.utf16
            }
        }
        throw Place(source: cursor.source, range: start..<start + 1).error(
            "this quote is never closed",
            hint: #"put text that holds an apostrophe in double quotes: "Trader Joe's""#)
    }

    /// An unknown escape keeps its backslash, so that `\d` reaches a regular expression whole.
    private mutating func meaning(ofEscaped scalar: Unicode.Scalar) -> [UInt16] {
        if scalar == "u" || scalar == "U", let unit = codeUnit() { return [unit] }
        let meaning = Self.escapes[scalar] ?? "\\\(scalar)"
        return Array(meaning.utf16)
    }

    /// Reads the four hexadecimal digits of a `\u` escape, if they come next.
    private mutating func codeUnit() -> UInt16? {
        let length = 4
        let digits = String(decoding: cursor.ahead.prefix(length), as: UTF8.self)
        guard digits.utf8.count == length,
            digits.unicodeScalars.allSatisfy(\.properties.isASCIIHexDigit),
            cursor.take(digits)
        else { return nil }
        return UInt16(digits, radix: 16)
    }

    // MARK: Stray characters

    private func error(forStray scalar: Unicode.Scalar, at place: Place) -> Diagnostic {
        let character = Character(scalar)
        guard Self.straightened(character) != character else {
            return place.error(
                "\(String(scalar).quoted) has no meaning here",
                hint: "put text in quotes, and write amounts as plain numbers")
        }
        let mended = String(cursor.source.text.map(Self.straightened))
        return place.error(
            "text needs straight quotes, and this is a curly one",
            hint: "write: " + mended.shortened(to: 200))
    }

    private static func straightened(_ character: Character) -> Character {
        if curlySingleQuotes.contains(character) { return "'" }
        if curlyDoubleQuotes.contains(character) { return "\"" }
        return character
    }
}

extension Unicode.Scalar {
    fileprivate var isDigit: Bool { self >= "0" && self <= "9" }
}
