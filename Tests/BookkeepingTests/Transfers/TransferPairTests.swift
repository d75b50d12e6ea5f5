import Ledger
import Testing

@testable import Bookkeeping
@testable import TestSupport

struct TransferPairTests {
    private func row(_ kind: Kind, _ cents: Int, in account: String?, day: Int) -> TestRows.Entry {
        TestRows.Entry(day: TestRows.today + day, cents: cents, account: account, kind: kind)
    }

    private func pairs(_ entries: TestRows.Entry...) -> [TransferPair] {
        TransferPair.all(in: TestRows(entries).ledger)
    }

    @Test func pairsAPaymentWithIncomeOrARefundInAnotherAccount() {
        let found = pairs(
            row(.expense, 500, in: "Bank", day: 0), row(.income, 500, in: "Card", day: 5),
            row(.expense, -900, in: "Card", day: 20), row(.expense, 900, in: "Bank", day: 25))
        #expect(found == [TransferPair(sent: 0, received: 1), TransferPair(sent: 3, received: 2)])
    }

    @Test func takesTheNearestPaymentThatIsStillFree() {
        let found = pairs(
            row(.expense, 500, in: "Bank", day: 0), row(.expense, 500, in: "Bank", day: 2),
            row(.income, 500, in: "Card", day: 3), row(.income, 500, in: "Card", day: 3),
            row(.income, 500, in: "Card", day: 3))
        #expect(found == [TransferPair(sent: 1, received: 2), TransferPair(sent: 0, received: 3)])
    }

    @Test func pairsNothingElse() {
        let found = pairs(
            row(.expense, 500, in: "Bank", day: 0), row(.income, 500, in: "Card", day: 6),
            row(.income, 501, in: "Card", day: 0), row(.income, 500, in: "Bank", day: 0),
            row(.income, 500, in: nil, day: 0), row(.transfer, -500, in: "Card", day: 0),
            row(.expense, 0, in: "Bank", day: 0), row(.income, 0, in: "Card", day: 0))
        #expect(found == [])
    }
}
