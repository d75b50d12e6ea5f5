import Support
import Testing

struct SourceSpanTests {
    private func span(of text: String, in source: String) throws -> SourceSpan {
        let file = SourceFile(name: "a.md", text: source)
        return file.span(try #require(file.bytes.firstRange(of: text.utf8)))
    }

    @Test func columnsCountCharactersAndNotBytes() throws {
        let span = try span(of: "here", in: "first\ncafé 東 here!\nlast")
        #expect(span.position.line == 2)
        #expect(span.position.column == 8)
        #expect(span.textBefore == "café 東 ")
        #expect(span.line.text == "café 東 here!")
    }

    @Test func partOfAValueIsFoundAcrossQuotesAndFoldedLines() throws {
        let written = "'it''s\n    a tset'"
        let value = SourceText("it's a tset", at: try span(of: written, in: "key: " + written))
        let word = value.span(of: 7..<11)
        #expect(word.text == "tset")
        #expect(word.position.line == 2)
    }

    @Test func aValueThatWasWrittenAsAnEscapeIsPointedToWhole() throws {
        let written = try span(of: #""\u00e9""#, in: #"key: "\u00e9""#)
        #expect(SourceText("é", at: written).span(of: 0..<2) == written)
    }

    @Test func caretsStandUnderTheSpanInTerminalCells() throws {
        let span = try span(of: "東京", in: "\t大阪 東京 x")
        let diagnostic = Diagnostic("wrong", at: span, hint: "first\nsecond")
        #expect(
            diagnostic.description == """
                a.md:1:5: error: wrong
                   大阪 東京 x
                        ^^^^ first
                  second
                """)
    }

    @Test func aLongLineIsCutOnBothSides() throws {
        let source = String(repeating: "a", count: 81) + "X" + String(repeating: "b", count: 81)
        let diagnostic = Diagnostic("wrong", at: try span(of: "X", in: source))
        let lines = diagnostic.description.split(separator: "\n").map(String.init)
        let kept = String(repeating: "a", count: 60) + "X" + String(repeating: "b", count: 79)
        #expect(lines[1] == "  …\(kept)…")
        #expect(lines[2] == String(repeating: " ", count: 63) + "^")
    }
}
