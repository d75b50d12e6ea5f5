import Testing

@testable import CLI

@Suite struct TextTableTests {
    @Test func columnsLineUpByTheCellsThatTheyFill() {
        let table = TextTable(
            headings: ["name", "n", "note"], rightAligned: ["n"],
            rows: [["寿司屋", "120", ""], ["a\tb", "3", "x"]])
        #expect(table.lines == ["name      n  note", "寿司屋  120", #"a\tb      3  x"#])
    }

    @Test func aLongCellIsCut() {
        let long = String(repeating: "x", count: 60)
        let table = TextTable(headings: ["name"], rightAligned: [], rows: [[long]])
        #expect(table.lines == ["name", String(repeating: "x", count: 47) + "…"])
    }
}
