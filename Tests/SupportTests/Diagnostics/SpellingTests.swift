import Support
import Testing

struct SpellingTests {
    private let names = ["amount", "account", "category", "date", "name", "notes"]

    @Test(arguments: [
        ("amont", "amount"), ("amoount", "amount"), ("ntoes", "notes"), ("DATE", "date"),
        ("catagorie", "category"), ("cat", "category"), ("ca", nil), ("payee", nil), ("", nil),
    ])
    func findsWhatWasMeant(typed: String, meant: String?) {
        #expect(Spelling.nearest(to: typed, among: names) == meant)
    }

    @Test func aLongerCommonStartBreaksATie() {
        #expect(Spelling.nearest(to: "cart", among: ["part", "card"]) == "card")
    }

    @Test func aHintListsTheNamesIfNoneIsNear() {
        #expect(Spelling.hint(for: "dtae", among: names) == "did you mean 'date'?")
        #expect(Spelling.hint(for: "zzzz", among: ["one", "two"]) == "use one of: one, two")
        #expect(Spelling.hint(for: "zzzz", among: []) == nil)
        let many = (1...31).map(String.init)
        #expect(Spelling.hint(for: "zzzz", among: many)?.hasSuffix(", 29, 30, …") == true)
    }
}
