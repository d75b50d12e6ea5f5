import Query
import Support
import Testing

struct WrittenSortKeyTests {
    private func keys(_ text: String) throws -> [String] {
        try WrittenSortKey.list(SourceText(text, named: "sort")).map { key in
            "\(key.name.text) \(key.isAscending ? "up" : "down")"
        }
    }

    @Test(arguments: [
        ("name", ["name up"]),
        ("amount DESC, name ascending", ["amount down", "name up"]),
        ("payment  method descending", ["payment method down"]),
        ("dateNewest,DATEOLDEST", ["date down", "date up"]),
        ("amountHighest, amountLowest", ["amount down", "amount up"]),
    ])
    func reads(text: String, expected: [String]) throws {
        #expect(try keys(text) == expected)
    }

    @Test(arguments: [
        FaultyText(
            "name, -amount", at: "-amount", "a sign does not give a sort its direction",
            hint: "write: amount desc"),
        FaultyText(
            "amount down", at: "amount down", "'amount down' is not a sort",
            hint: "write a field and asc or desc, as in: amount desc"),
        FaultyText(
            "name,", at: "", "'' is not a sort",
            hint: "write a field and asc or desc, as in: amount desc"),
        FaultyText(
            "dateNewst", at: "dateNewst", "there is no sort 'dateNewst'",
            hint: "did you mean 'dateNewest'?"),
    ])
    func refuses(_ faulty: FaultyText) {
        #expect(Fault.all { _ in _ = try keys(faulty.text) } == [faulty.fault])
    }
}
