import Support
import Testing

@testable import Readers

/// Damages the structure of a valid statement. No row may then vanish or change without a word.
struct MutationPropertyTests {
    private static let rows = [
        ("13", "Joe's Diner", "10.25"), ("14", "Grocer", "33.17"), ("15", "Cinema", "12.09"),
        ("16", "Bakery", "4.51"), ("17", "Fuel", "50.73"),
    ]

    private static let statements = [
        "CSV": "Date,Description,Amount\n"
            + rows.map { "2025-03-\($0),\"\($1)\",-\($2)\n" }.joined(),
        "CSV without a header": rows.map { "2025-03-\($0);\($1);-\($2)\n" }.joined(),
        "QIF": "!Type:Bank\n" + rows.map { "D03/\($0)/2025\nT-\($2)\nP\($1)\n^\n" }.joined(),
        "OFX": "OFXHEADER:100\n<OFX><STMTRS><CURDEF>USD<BANKTRANLIST>\n"
            + rows.map {
                "<STMTTRN><TRNTYPE>DEBIT<DTPOSTED>202503\($0)<TRNAMT>-\($2)<NAME>\($1)</STMTTRN>\n"
            }.joined()
            + "</BANKTRANLIST></STMTRS></OFX>\n",
        "MT940": ":20:1\n:25:12345678\n:60F:C250312USD500,00\n"
            + rows.map { ":61:2503\($0)D\($2.replacing(".", with: ","))NTRF\n:86:\($1)\n" }.joined()
            + ":62F:C250317USD389,25\n",
    ]

    /// Digits, signs and decimal marks stay, since a changed figure is as valid as the old one.
    private func mutated(_ text: String, using random: inout SeededRandom) -> String {
        var bytes = Array(text.utf8)
        func isInFigure(_ index: Int) -> Bool {
            bytes[index].isDigit || "-.".utf8.contains(bytes[index])
                || bytes[index].is(",") && bytes[index - 1].isDigit && bytes[index + 1].isDigit
        }
        let index = random.pick(bytes.indices.dropFirst().dropLast().filter { !isInFigure($0) })
        let mark = random.pick(Array("\"\"\n,;<>^:' ".utf8))
        switch random.number(in: 0...2) {
        case 0: bytes.remove(at: index)
        case 1: bytes[index] = mark
        default: bytes.insert(mark, at: index)
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    @Test(arguments: statements.keys.sorted())
    func theResultIsTheSameRowsAnOmissionOrAnError(format: String) throws {
        let text = try #require(Self.statements[format])
        func figures(_ file: ImportedFile) -> [String] {
            file.statement.rows.map { "\($0.day.iso) \($0.amount)" }
        }
        let whole = try figures(ImportedFile(text))
        try #require(whole.count == Self.rows.count)

        var random = SeededRandom(seed: 15)
        var readCount = 0
        for _ in 0..<400 {
            let damaged = mutated(text, using: &random)
            guard let file = try? ImportedFile(damaged) else { continue }
            readCount += 1
            let found = figures(file)
            #expect(found.allSatisfy(whole.contains), "\(damaged)")
            #expect(found.count + file.leftOut.count >= whole.count, "\(damaged)")
        }
        #expect(readCount > 40)
    }
}
