import Ledger
import Testing

struct FoldingTests {
    private static let cases: [(Folding, String, String)] = [
        (.letterCase, "CAFÉ", "café"), (.accents, "CAFÉ", "CAFE"),
        ([.letterCase, .accents], "Ελλάδα Ёж", "ελλαδα еж"), (.letterCase, "A[@]1", "a[@]1"),
        (.accents, "ASCII", "ASCII"), (.accents, "がぎ", "がぎ"), ([], "e\u{301}", "\u{E9}"),
    ]

    @Test(arguments: cases)
    func aTextAndATableFoldToTheSameBytes(folding: Folding, text: String, folded: String) {
        let expected = Array(folded.utf8)
        #expect(Array(folding.apply(to: text).utf8) == expected)
        let table = folding.apply(to: CodedColumn([text]).strings)
        #expect(table.string(1, equals: expected))
    }
}
