import Support
import Testing

@testable import Readers

struct DelimitedTextTests {
    private func grid(_ text: String) throws -> Grid {
        try Grid(delimited: SourceFile(name: "file.csv", text: text))
    }

    private func cells(_ text: String) throws -> [[String]] {
        let grid = try grid(text)
        return grid.rows.map(grid.cells)
    }

    @Test(arguments: [",", ";", "\t", "|"])
    func findsTheSeparator(separator: String) throws {
        let row = ["2025-03-05", "Bakery", "4.50"]
        #expect(try cells(row.joined(separator: separator)) == [row])
    }

    @Test func commasInCellsDoNotOutvoteTheSeparator() throws {
        #expect(try cells("05.03.2025;a, b, c;4,50") == [["05.03.2025", "a, b, c", "4,50"]])
    }

    @Test func aFirstLineMayNameTheSeparator() throws {
        #expect(try cells("sep=:\na,b:c\n") == [["a,b", "c"]])
    }

    @Test(arguments: [
        (#""a,b",c"#, "a,b"), (#""say ""hi""",c"#, #"say "hi""#), (#""5" nail",c"#, #"5" nail"#),
        (#"="007",c"#, "007"), (#"  " a "  ,c"#, "a"), ("\"two\nlines\",c", "two\nlines"),
    ])
    func readsAQuotedCell(line: String, first: String) throws {
        #expect(try cells(line) == [[first, "c"]])
    }

    @Test func keepsEmptyCellsAndRows() throws {
        #expect(try cells("a,,\n\nb") == [["a", "", ""], [""], ["b"]])
    }

    @Test func countsTheLinesInsideCells() throws {
        #expect(try grid("a,\"two\nlines\"\nb,c\n").lines(ofRows: [0, 1]) == [1, 3])
    }

    @Test func refusesAQuoteThatIsNeverClosed() {
        let fault = thrown(Diagnostic.self) { try cells("\"cut,off") }
        #expect(fault?.message == "this quote is never closed")
    }
}
