import Bookkeeping
import Ledger
import Support
import Testing

@testable import TestSupport

struct TransferTests {
    private typealias Entry = TestRows.Entry

    private func transfers(_ entries: [Entry], rules: [Rule] = []) throws -> [Row] {
        try Bookkeeper(rules: rules, infer: .everything).books(from: TestRows(entries).ledger)
            .ledger.rows(of: .transfer)
    }

    private func pair(_ sent: String, _ received: String, day: Int = 0, cents: Int = 5000)
        -> [Entry]
    {
        [
            Entry(sent, cents, day: day, in: "First"),
            Entry(received, -cents, day: day + 2, in: "Second"),
        ]
    }

    @Test(arguments: [
        ("HOLM CARDS 12345678", "PAYMENT - THANK YOU"), ("AMEX EPAYMENT", "ONLINE PAYMENT"),
        ("Umbuchung", "Eingang"), ("Online transfer to Second", "Credit"),
        ("TESCO BANK", "DIRECT DEBIT PAYMENT"),
        ("Transfer to Anna Varga", "Transfer from Anna Varga"),
    ])
    func wordingIsAReason(sent: String, received: String) throws {
        #expect(try transfers(pair(sent, received)) == [0, 1])
    }

    @Test(arguments: [
        ("QUINCE TREE", "Okafor Chidi"), ("QUINCE TREE", "Transfer from Okafor Chidi"),
        ("SAFEWAY #1", "PAYMENT - THANK YOU"), ("HOLM BANK", "ACME PAYROLL"),
        ("Transfer to Anna Varga", "Transfer from Peter Holm"), ("ALDI #1", "ALDI #1"),
        ("BANK STREET DENTAL", "Zelle payment from Ines Varga"), ("ATM WITHDRAWAL", "Deposit"),
        ("CAPITAL ONE CRCARDPMT", "DEPOSIT"), ("BARCLAYS FINANCE", "FASTER PAYMENT RECEIVED"),
    ])
    func equalAmountsAloneAreNot(sent: String, received: String) throws {
        #expect(try transfers(pair(sent, received)) == [])
    }

    @Test func aPairNeedsTwoAccountsEqualAmountsAndFiveDays() throws {
        let sent = Entry("Transfer to savings", 5000, in: "A")
        #expect(try transfers([sent, Entry("In", -5000, day: 5, in: "B")]) == [0, 1])
        #expect(try transfers([sent, Entry("In", -5000, day: -5, in: "B")]) == [0, 1])
        #expect(try transfers([sent, Entry("In", -5000, day: 6, in: "B")]) == [])
        #expect(try transfers([sent, Entry("In", -5001, in: "B")]) == [])
        #expect(try transfers([sent, Entry("In", -5000, in: "A"), Entry("x", in: "B")]) == [])
    }

    @Test func aPatternIsAReasonAndThenHoldsTheOtherWayToo() throws {
        let months = (0..<3).map { pair("Okafor Chidi", "Okafor Chidi", day: $0 * 30) }
        #expect(try transfers(months[0] + months[1]) == [])
        let back = [
            Entry("Okafor Chidi", 700, day: 99, in: "Second"),
            Entry("Okafor Chidi", -700, day: 99, in: "First"),
        ]
        #expect(try transfers(months.flatMap(\.self) + back).count == 8)
        let lodger = (0..<6).flatMap { pair("Anna Varga", "Peter Holm", day: $0 * 30) }
        #expect(try transfers(lodger) == [])
    }

    @Test func theBestWordedPaymentIsTakenAndNoRowTwice() throws {
        let rows = [
            Entry("QUINCE TREE", 5000, in: "A"), Entry("CITI AUTOPAY", 5000, day: 1, in: "A"),
            Entry("AUTOPAY PAYMENT", -5000, day: 1, in: "B"),
        ]
        #expect(try transfers(rows) == [1, 2])
    }

    @Test func aKindThatARuleGaveStandsAndIsAReasonForTheOtherSide() throws {
        let kept = try Rule("name == 'Umbuchung'", set: ["kind": "expense"])
        #expect(try transfers(pair("Umbuchung", "Eingang"), rules: [kept]) == [])
        let marked = try Rule("name == 'Qqq'", set: ["kind": "transfer"])
        #expect(try transfers(pair("Qqq", "Zzz"), rules: [marked]) == [0, 1])
    }

    @Test func transfersAlwaysCancelOut() throws {
        var random = SeededRandom(seed: 4)
        let names = [
            "Transfer", "To savings", "PAYMENT THANK YOU", "ALDI #1", "Anna Varga", "Qqq", nil,
        ]
        let rows = (0..<600).map { _ in
            Entry(
                random.pick(names), random.number(in: -6...6) * 500,
                day: random.number(in: 0...200),
                in: random.pick(["A", "B", "C", nil]))
        }
        let ledger = try Bookkeeper(infer: .everything).books(from: TestRows(rows).ledger).ledger
        let transfers = ledger.rows(of: .transfer)
        #expect(transfers.count > 20)
        #expect(ledger.total(of: transfers) == 0)
    }

    @Test func theSuggestedRuleMarksJustThePairs() throws {
        let site = try Sandbox()
        try site.importRows(
            "2025-01-05,HOLM CARDS 1001,-50.00", "2025-01-09,HOLM CARDS 7 SHOP,-8.00",
            "2025-02-05,,-60.00", "2025-02-20,,-7.00")
        try site.importRows(
            "2025-01-06,PAYMENT THANK YOU,50.00", "2025-02-06,PAYMENT THANK YOU,60.00", into: "Card"
        )
        let messages = try site.run("build").messages
        #expect(messages.contains("'infer: true' in expense-site.yml would mark 2 of them"))
        let lines = messages.split(separator: "\n").drop { !$0.hasSuffix("rules:") }
        let indent = try #require(lines.first).count - "rules:".count
        let rule = lines.prefix { $0.hasPrefix(String(repeating: " ", count: indent)) }
        try site.write(
            rule.map { $0.dropFirst(indent) }.joined(separator: "\n"), to: "expense-site.yml")
        #expect(try site.query("--kind", "transfer", "--sort", "id").ids == [1, 3, 5, 6])
    }
}
