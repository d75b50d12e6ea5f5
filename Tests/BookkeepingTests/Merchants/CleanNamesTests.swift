import Foundation
import Ledger
import Support
import Testing

@testable import Bookkeeping
@testable import TestSupport

struct CleanNamesTests {
    private let knowledge = Knowledge(locale: Locale(identifier: "en_US"), currencies: [.usd])
    private let words = [
        "Blue", "Kettle", "Café", "Ines", "Varga", "Tesco", "Shell", "The", "Leeds", "Austin", "12",
        "Bar", "&", "Payment", "Transfer", "TX", "/", "4410", "PayPal", "",
    ]

    @Test func theShortWayGivesWhatTheWholeWayDoes() {
        var random = SeededRandom(seed: 5)
        var cleanCount = 0
        for _ in 0..<400 {
            let names = (0..<3).map { _ in
                (0...random.number(in: 0...2)).map { _ in random.pick(words) }.joined(
                    separator: " ")
            }
            let ledger = TestRows(
                (names + [nil]).map { TestRows.Entry($0, notes: "SQ *QUINCE 0412") }
            ).ledger
            let column = ledger.coded(.name)
            guard CleanNames(column, knowledge: knowledge) != nil else { continue }
            cleanCount += 1

            func described(_ merchants: Merchants) -> [String] {
                let texts = merchants.column(\.merchant, orElse: column)
                return ledger.rows(of: nil).map {
                    "\(merchants[$0]) \(texts[$0] ?? "nil") \(merchants.isFromNotes[$0])"
                }
            }
            #expect(
                described(Merchants(of: ledger, knowledge: knowledge))
                    == described(Merchants(comparingTextsOf: ledger, knowledge: knowledge)))
        }
        #expect((40..<360).contains(cleanCount))
    }

    @Test func oneBanksTextAmongThousandsIsNoticed() {
        let syllables = ["ba", "do", "fi", "ku", "le", "mo", "nu", "ri", "sa", "vo"]
        let names = (1000..<10000).map { number in
            "Quin" + String(number).compactMap(\.wholeNumberValue).map { syllables[$0] }.joined()
        }
        #expect(CleanNames(CodedColumn(names), knowledge: knowledge) != nil)
        #expect(
            CleanNames(CodedColumn(names + ["SQ *QUINCE TREE 0412"]), knowledge: knowledge) == nil)
    }
}
