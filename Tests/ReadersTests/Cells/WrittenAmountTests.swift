import Ledger
import Testing

@testable import Readers

struct WrittenAmountTests {
    @Test(arguments: [
        ("1,234.56", "1234.56"), ("12,34,567.80", "1234567.80"), ("11'373.94", "11373.94"),
        ("- $12.01", "-12.01"), ("($7.25)", "-7.25"), ("12.50-", "-12.50"), ("−3.10", "-3.10"),
        (".50", "0.50"), ("Rs.50", "50"), ("12.–", "12"), ("1.5E+03", "1500"),
    ])
    func isReadWithAPoint(text: String, expected: String) {
        #expect(WrittenAmount(text.utf8)?.number(.point)?.text == expected)
    }

    @Test(arguments: [("-1.234,56 €", "-1234.56"), ("1 234,5", "1234.5"), ("12,-", "12")])
    func isReadWithAComma(text: String, expected: String) {
        #expect(WrittenAmount(text.utf8)?.number(.comma)?.text == expected)
    }

    @Test(arguments: [
        "", "-", "lots", "12 apples", "--5", "12 34", "1,2,3", "2025-03-05", "5.3.25",
    ])
    func isNoAmount(text: String) {
        #expect(WrittenAmount(text.utf8) == nil)
    }

    @Test(arguments: [("5 €", "EUR"), ("US$5", "USD"), ("CHF 5", "CHF"), ("5 zł", "PLN")])
    func namesItsCurrency(text: String, code: String) {
        #expect(WrittenAmount(text.utf8)?.currency?.code == code)
    }

    @Test func aSharedSignNamesNoCurrency() throws {
        #expect(try #require(WrittenAmount("$5".utf8)).currency == nil)
    }

    @Test(arguments: [
        ("5.00 DR", MoneyDirection.moneyOut), ("Db 5.00", .moneyOut), ("5,00 S", .moneyOut),
        ("5.00 CR", .moneyIn), ("5.00C", .moneyIn), ("5,00 H", .moneyIn),
    ])
    func aMarkGivesItsDirection(text: String, direction: MoneyDirection) {
        #expect(WrittenAmount(text.utf8)?.direction == direction)
    }
}
