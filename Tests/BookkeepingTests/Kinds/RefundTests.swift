import Bookkeeping
import Ledger
import Support
import Testing

@testable import TestSupport

struct RefundTests {
    private typealias Entry = TestRows.Entry

    private func lastKind(_ entries: [Entry], infer: Inference?) throws -> String? {
        try Bookkeeper(infer: infer).texts(of: .kind, in: entries).last ?? nil
    }

    @Test(arguments: [nil, Inference.everything])
    func whatIsGivenBackInFullIsNoIncome(infer: Inference?) throws {
        let byCategory = [
            Entry("Shop", 4000, category: "Clothes"), Entry("Aunt", -4000, category: "Clothes"),
        ]
        let byMerchant = [
            Entry("SQ *QUINCE TREE", 4000, in: "A"),
            Entry("QUINCE TREE 0412", -4000, day: 30, in: "B"),
        ]
        for rows in [byCategory, byMerchant] {
            let ledger = try Bookkeeper(infer: infer).books(from: TestRows(rows).ledger).ledger
            #expect(ledger.rows(of: .income) == [])
            #expect(ledger.total(of: ledger.rows(of: .expense)) == 0)
        }
    }

    @Test func aPartUnderAnotherWordingNeedsInference() throws {
        let rows = [
            Entry("SQ *QUINCE TREE", 4000, in: "A"),
            Entry("QUINCE TREE 0412", -1500, day: 9, in: "B"),
        ]
        #expect(try lastKind(rows, infer: nil) == "income")
        #expect(try lastKind(rows, infer: .everything) == "expense")
    }

    @Test func aShopMayPayBackUnderAnotherName() throws {
        let purchase = Entry("QRS TRADING 0412", 18995, in: "A")
        #expect(
            try lastKind(
                [purchase, Entry("IKEA 0099", -18995, day: 20, in: "A")], infer: .everything)
                == "expense")
        #expect(
            try lastKind(
                [purchase, Entry("IKEA 0099", -18995, day: 20, in: "B")], infer: .everything)
                == "income")
        #expect(
            try lastKind(
                [purchase, Entry("OKAFOR CHIDI", -18995, day: 2, in: "A")], infer: .everything)
                == "income")
    }

    private static let noRefunds: [[Entry]] = [
        [Entry("Transfer", 50000, in: "A"), Entry("Transfer", -40000, day: 9, in: "A")],
        [Entry("I Varga", 50000, in: "Savings"), Entry("I Varga", -50000, day: 9, in: "Savings")],
        [Entry("Out", 500, category: "Savings"), Entry("In", -500, day: 9, category: "Savings")],
        [Entry("ALDI #1", 9000), Entry("ALDI #2", 9000), Entry("ALDI 0099", -15000, day: 9)],
        [Entry("ALDI #1", 9000), Entry("ALDI PAYROLL", -5000, day: 9)],
        [Entry("ALDI #1", 9000), Entry("ALDI #2", -9000, day: 121)],
        [Entry("ALDI #1", 9000), Entry("ALDI #2", -9000, day: 1), Entry("ALDI #3", -9000, day: 2)],
        [Entry("Zelle to Ines Varga", 900), Entry("Zelle from Ines Varga", -900, day: 9)],
    ]

    @Test(arguments: noRefunds)
    func otherMoneyInIsIncome(rows: [TestRows.Entry]) throws {
        #expect(try lastKind(rows, infer: nil) == "income")
        #expect(try lastKind(rows, infer: .everything) == "income")
    }
}
