import Ledger
import Support
import Testing

@testable import Query

struct LexerTests {
    private func tokens(_ text: String) throws -> [Token] {
        try Lexer.tokens(of: SourceText(text, named: "predicate"))
    }

    private func kinds(_ text: String) throws -> [Token.Kind] {
        try tokens(text).dropLast().map(\.kind)
    }

    @Test func cutsAPredicateIntoTokensThatKnowTheirText() throws {
        let tokens = try tokens(" größe>=$least&&\n\ttags.@count != %d ")
        #expect(
            tokens.map(\.kind) == [
                .word("größe"), .symbol(.greaterEqual), .variable("least"),
                .symbol(.doubleAmpersand), .word("tags.@count"), .symbol(.bangEqual),
                .placeholder(.wholeNumber), .end,
            ])
        #expect(
            tokens.map(\.place.text) == [
                "größe", ">=", "$least", "&&", "tags.@count", "!=", "%d", "",
            ]
        )
    }

    @Test(arguments: Symbol.allCases)
    func readsEachSymbolWhole(symbol: Symbol) throws {
        #expect(try kinds(symbol.rawValue) == [.symbol(symbol)])
    }

    @Test(arguments: [
        ("12", 12_000), ("12.50", 12_500), (".5", 500), ("2e3", 2_000_000), ("25E-3", 25),
        ("1e+1", 10_000), ("0x64", 100_000), ("0XfF", 255_000), ("007", 7000),
    ])
    func readsANumber(text: String, thousandths: Int) throws {
        let expected = Fraction(DecimalNumber(units: thousandths, scale: 3))
        #expect(try kinds(text) == [.number(expected)])
    }

    @Test(arguments: [
        (#"'Joe\'s'"#, "Joe's"), (#""Joe's""#, "Joe's"), (#"'a\nb\tc\\'"#, "a\nb\tc\\"),
        (#"'\d+'"#, #"\d+"#), (#"'\u00e9'"#, "é"), (#"'\uD83D\uDE00'"#, "😀"),
        (#"'\u00g9'"#, #"\u00g9"#), (#"'\u+0e9'"#, #"\u+0e9"#), ("''", ""),
    ])
    func readsText(written: String, meant: String) throws {
        #expect(try kinds(written) == [.text(meant)])
    }

    @Test func composesText() throws {
        guard case .text(let text) = try kinds(#"'e\u0301'"#).first else {
            Issue.record("the token is not text")
            return
        }
        #expect(text.unicodeScalars.map(\.value) == [0xE9])
    }

    @Test func readsEverySpellingOfAPlaceholder() throws {
        let expected: [Placeholder] = [
            .value, .fieldName, .number, .number, .wholeNumber, .wholeNumber, .wholeNumber,
        ]
        #expect(try kinds("%@ %K %f %lf %d %i %ld") == expected.map(Token.Kind.placeholder))
    }

    @Test(arguments: [
        FaultyText(
            "amount > $50", at: "$50", "a variable needs a name",
            hint: "write amounts without a currency sign"),
        FaultyText(
            "name == %s", at: "%s", "this is not a placeholder", hint: "use %@, %K, %f or %d"),
        FaultyText(
            "amount IN {1,000, 5}", at: ",000", "a comma separates two values",
            hint: "write numbers without separators, as 1000.50"),
        FaultyText("amount > 1.2.3", at: "1.2.3", "this is not a number of at most 18 digits"),
        FaultyText("amount > 0x", at: "0x", "this is not a number of at most 18 digits"),
        FaultyText(
            "name == ‘x’ OR name == “y”", at: "‘",
            "text needs straight quotes, and this is a curly one",
            hint: #"write: name == 'x' OR name == "y""#),
        FaultyText(
            "amount > €5", at: "€", "'€' has no meaning here",
            hint: "put text in quotes, and write amounts as plain numbers"),
        FaultyText(
            "name == 'Joe's'", at: "'", "this quote is never closed",
            hint: #"put text that holds an apostrophe in double quotes: "Trader Joe's""#),
    ])
    func refuses(_ faulty: FaultyText) {
        #expect(Fault.all { _ in _ = try tokens(faulty.text) } == [faulty.fault])
    }
}
