import Ledger
import Testing

@testable import Readers

struct HeadingTests {
    @Test(arguments: [
        ("Transaction Date", HeaderWords.DateRank.purchase), ("Buchungstag", .booking),
        ("Date de valeur", .value), ("Wertstellung", .value), ("取引日", .purchase),
    ])
    func ranksADate(heading: String, rank: HeaderWords.DateRank) {
        #expect(HeaderWords(heading).dateRank == rank)
    }

    @Test(arguments: ["Amount", "Betrag (EUR)", "Débit", "Paid in", "Debit/Credit", "Сумма"])
    func namesMoney(heading: String) {
        #expect(HeaderWords(heading).namesMoney)
    }

    @Test(arguments: ["Balance amount", "Fee amount", "Original amount", "Consumer", "Value date"])
    func namesNoMoney(heading: String) {
        #expect(!HeaderWords(heading).namesMoney)
    }

    @Test(arguments: [
        ("Betrag (EUR)", "EUR"), ("Amount in euros", "EUR"), ("CAD$", "CAD"), ("Amount, all", nil),
    ])
    func namesACurrency(heading: String, code: String?) {
        #expect(HeaderWords(heading).currency?.code == code)
    }

    @Test func aBarMarksTheEdgeOfAWord() {
        let phrases = Phrases("tag| |sum|", "paid_in")
        let texts = ["Buchungstag", "Tagesgeld", "SUM", "Summary", "Paid-In"]
        let found = texts.filter { phrases.occur(in: Phrases.plain($0)) }
        #expect(found == ["Buchungstag", "SUM", "Paid-In"])
    }

    @Test func usualNamesGoToTheLikeliestColumn() {
        let names = ["created_at", "Order Date", "spent_on", "COST", "description", "payee"]
        #expect(ColumnRole.assign(names) == [.date: 2, .amount: 3, .name: 5, .notes: 4])
    }

    @Test func aBanksHeadingsCountOnlyWhereNoTableHasTheUsualNames() {
        let usual = ["date", "amount"]
        let german = ["Buchungstag", "Betrag (EUR)"]
        let settings = ["updated_at", "value"]
        #expect(ColumnRole.readable(among: [german, usual, settings]) { $0 } == [usual])
        #expect(ColumnRole.readable(among: [german, settings]) { $0 } == [german])
        #expect([usual, german, settings].map(ColumnRole.areReadable) == [true, true, false])
    }
}
