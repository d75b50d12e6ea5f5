import Bookkeeping
import Ledger
import Readers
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

    @Test(arguments: [
        [
            Entry("Hoppa", 800, category: "Travel:Airport transfer"),
            Entry("Hoppa", -300, category: "Travel:Airport transfer"),
        ],
        [Entry("Airport Transfer Co", 800), Entry("Airport Transfer Co", -800)],
        [Entry("Qqq", 550, in: "Savings"), Entry("Qqq", -550, in: "Savings", notes: "refund")],
        [Entry("IKEA", 550, in: "Savings"), Entry("IKEA", -200, in: "Savings")],
    ])
    func aWordOfTransferOrSavingsDoesNotSpoilAShopsRefund(rows: [TestRows.Entry]) throws {
        #expect(try lastKind(rows, infer: nil) == "expense")
    }

    @Test func aShopsOwnWordIsEnoughWithInference() throws {
        #expect(try lastKind([Entry("IKEA REFUND", -200)], infer: .everything) == "expense")
        #expect(try lastKind([Entry("IRS TAX REFUND", -200)], infer: .everything) == "income")
    }

    @Test func renamingAPurchaseKeepsItsRefund() throws {
        let rows = [Entry("AMAZON.COM*2K4AB19X0", 900), Entry("AMAZON.COM*9Z4AB19X1", -900)]
        let rule = try Rule("amount > 0", set: ["name": "Headphones"])
        #expect(try Bookkeeper(rules: [rule]).texts(of: .kind, in: rows) == ["expense", "expense"])
    }

    @Test func anAnswerAboutAShopLeavesItsWagesAlone() throws {
        let rows = [
            Entry("WALMART #123", 20000), Entry("WALMART PAYROLL", -15000),
            Entry("WALMART #123", -500), Entry("Holm", -700),
        ]
        let answers = [
            MerchantAnswer(merchant: "Walmart", category: "Food"),
            MerchantAnswer(merchant: "Holm", category: "Pay"),
        ]
        let bookkeeper = Bookkeeper(answers: answers)
        #expect(
            try bookkeeper.texts(of: .kind, in: rows) == ["expense", "income", "expense", "income"])
        #expect(try bookkeeper.texts(of: .category, in: rows) == ["Food", nil, "Food", "Pay"])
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
