import Ledger
import Readers
import Support
import Testing

struct RawColumnTests {
    /// Texts and numbers are kept apart, each only as far as its last cell.
    @Test(arguments: 1...30)
    func mixedCellsStayInTheirRows(seed: Int) {
        var random = SeededRandom(seed: seed)
        var column = RawColumn(name: "mixed")
        let expected = (0..<random.number(in: 1...8)).map { _ -> String? in
            let number = random.number(in: 0...3)
            switch random.number(in: 0...3) {
            case 0: column.append(.integer(number))
            case 1: column.append(.real(Double(number) + 0.5))
            case 2: column.append("text \(number)")
            default: column.append(.null)
            }
            return column.text(at: column.count - 1)
        }
        let texts = column.texts
        #expect(expected.indices.map(column.text) == expected)
        #expect(expected.indices.map { texts[Row($0)] } == expected)

        let rows = (0..<6).map { _ in random.number(in: 0...expected.count - 1) }
        let kept = column.keeping(rows)
        #expect((0..<kept.count).map(kept.text) == rows.map { expected[$0] })
        #expect(
            Set(kept.strings.texts)
                == Set(rows.compactMap { expected[$0] }.filter { $0.hasPrefix("text") }))
    }
}
