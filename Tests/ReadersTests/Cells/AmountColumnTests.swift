import Ledger
import Testing

@testable import Readers

struct AmountColumnTests {
    private func read(_ cells: String?..., mark: AmountColumn.Mark? = nil, in code: String = "USD")
        throws -> [String?]
    {
        let column = RawColumn(name: "amount", texts: cells)
        return try AmountColumn(column, mark: mark, currency: Currency(code)).numbers.map {
            $0?.text
        }
    }

    @Test func oneCellShowsTheMarkForAll() throws {
        #expect(try read("1,250", "4.50") == ["1250", "4.50"])
        #expect(try read("1,250", "4,50") == ["1.250", "4.50"])
    }

    @Test func theCurrencyMayShowTheMark() throws {
        #expect(try read("$1,250") == ["1250"])
        #expect(try read("1.250", in: "JPY") == ["1250"])
        #expect(try read("1.250", in: "KWD") == ["1.250"])
    }

    @Test func anOpenMarkIsAskedAboutUnlessItIsGiven() throws {
        let question = try #require(thrown(Ambiguity.self) { try read("1,250") })
        #expect(question.option == "decimal")
        #expect(question.readings.map(\.value) == ["point", "comma"])
        #expect(question.readings.map(\.example) == ["1,250 is 1250", "1,250 is 1.25"])
        #expect(try read("1,250", mark: .comma) == ["1.250"])
    }

    @Test func blanksHaveNoNumber() throws {
        #expect(try read(nil, "", " - ", "N/A", "7") == [nil, nil, nil, nil, "7"])
    }

    @Test func cellsAgainstTheMajorityAreUnreadable() {
        let fault = thrown(UnreadableCells.self) { try read("1,50", "2.50", "3,50", "lots") }
        #expect(fault?.cells == [.init(row: 1, value: "2.50"), .init(row: 3, value: "lots")])
    }

    @Test func theLowestIntegerIsUnreadable() {
        var column = RawColumn(name: "amount")
        column.append(.real(0.1))
        column.append(.integer(.min))
        let fault = thrown(UnreadableCells.self) {
            try AmountColumn(column, mark: nil, currency: nil)
        }
        #expect(fault?.cells.map(\.row) == [1])
    }
}
