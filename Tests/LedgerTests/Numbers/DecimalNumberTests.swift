import Ledger
import Support
import Testing

struct DecimalNumberTests {
    @Test(arguments: [
        ("-12.50", "-12.50"), ("+007", "7"), (".5", "0.5"), ("5.", "5"), ("-0.00", "0.00"),
        ("-.03", "-0.03"), ("1e3", "1000"), ("1.5E-3", "0.0015"),
        ("999999999999999999", "999999999999999999"),
        ("1.23456789012345678999", "1.23456789012345678"), ("1e-30", "0.000000000000000000"),
    ])
    func readsAndWrites(written: String, text: String) {
        #expect(DecimalNumber(written)?.text == text)
    }

    @Test(arguments: ["", "-", ".", "1.2.3", "1,000", " 1", "--1", "1e", "e3", "1e18", "1e99999"])
    func refuses(text: String) {
        #expect(DecimalNumber(text) == nil)
    }

    @Test(arguments: [
        ("1.005", 101), ("-1.005", -101), ("1.0049", 100), ("7", 700), ("0.004", 0),
        ("90071992547409.91", 9_007_199_254_740_991), ("90071992547409.92", nil), ("1e17", nil),
    ])
    func roundsToCents(text: String, cents: Int?) throws {
        #expect(try #require(DecimalNumber(text)).rounded(toScale: 2) == cents)
    }

    @Test(arguments: [(1.005, "1.005"), (4.5, "4.50"), (-0.07, "-0.07"), (1e-5, "0.00001")])
    func aFloatIsReadAsItWasMeant(float: Double, text: String) {
        #expect(DecimalNumber(float)?.text == text)
    }

    @Test func aFloatThatIsNoNumberIsRefused() {
        #expect(DecimalNumber(Double.nan) == nil)
        #expect(DecimalNumber(Double.infinity) == nil)
    }

    @Test func theShortestFormLosesOnlyDecimals() {
        #expect(DecimalNumber("120.500")?.shortest.text == "120.5")
        #expect(DecimalNumber("100.00")?.shortest.text == "100")
    }

    @Test func textReadsBackAsTheSameNumber() {
        var random = SeededRandom(seed: 1)
        for _ in 0..<500 {
            let largest = Int.powerOfTen(random.number(in: 0...17))
            let number = DecimalNumber(
                units: random.number(in: -largest...largest), scale: random.number(in: 0...18))
            #expect(DecimalNumber(number.text) == number)
        }
    }
}
