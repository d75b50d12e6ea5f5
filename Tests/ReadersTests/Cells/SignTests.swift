import Ledger
import Testing

@testable import Readers

struct SignTests {
    private func numbers(_ values: Int?...) -> [DecimalNumber?] {
        values.map { value in value.map { DecimalNumber(units: $0) } }
    }

    /// Rows are an amount, and after a bar a text under `heading`.
    private func evidence(_ rows: [String], heading: String = "description") -> SignEvidence {
        let cells = rows.map { $0.split(separator: "|").map(String.init) }
        let texts = RawColumn(name: heading, texts: cells.map { $0.dropFirst().first })
        let amounts = cells.map { DecimalNumber($0[0]) }
        return SignEvidence(
            of: amounts, in: RawTable(title: "t", columns: [texts]), mark: nil, balance: nil)
    }

    @Test(arguments: [
        ("Soll", MoneyDirection.moneyOut), ("-", .moneyOut), ("POS Debit", .moneyOut),
        ("CRÉDITO", .moneyIn), ("K", .moneyIn), ("Refund", .moneyIn), ("transfer", nil),
        ("Credit card", nil), ("Purchase return", nil),
    ])
    func aWordGivesADirection(word: String, direction: MoneyDirection?) {
        #expect(DirectionWords.direction(ofWordOrType: word) == direction)
    }

    @Test func outAndInAreNettedWhateverTheirUsualSigns() {
        let net = OutAndIn.net(out: numbers(-5, -7, nil, 2, -9), in: numbers(nil, 0, 20, nil, 4))
        #expect(net.map { $0?.shortest.text } == ["5", "7", "-20", "-2", "5"])
    }

    @Test func moreNegativesAreSpending() {
        #expect(evidence(["-5", "-7", "90"]).sign == .negative)
        #expect(evidence(["5", "7", "-90"]).sign == nil)
    }

    @Test func aCardNeedsFarMoreNegatives() {
        #expect(evidence(["-5", "-7", "90"], heading: "Card").sign == nil)
        #expect(evidence(["-5", "-7", "-1", "-2", "90"], heading: "Card").sign == .negative)
    }

    @Test func wordsOutweighTheCountOfSigns() {
        #expect(evidence(["5", "7", "-90|Payment, thank you"]).sign == .positive)
        #expect(evidence(["-5", "7", "90|Salary"]).sign == .negative)
    }

    @Test func aFewWordsAmongUnsignedAmountsAreDoubtful() {
        #expect(evidence(["5", "7", "90|Salary"]).suggestion?.isDoubtful == true)
        #expect(evidence(["5", "80|Salary", "90|Salary"]).suggestion?.isDoubtful == false)
    }

    @Test func aBalanceMovesByItsAmountsInEitherOrder() {
        #expect(RunningBalance([9, 7, 12]).fit(of: [1, -2, 5]).followsSigns == true)
        #expect(RunningBalance([12, 7, 9]).fit(of: [-5, 2, 1]).followsSigns == false)
        #expect(!RunningBalance([9, 7, 12]).fit(of: [1, -2, 6]).isConvincing)
    }
}
