import Testing

@testable import TestSupport

@Suite struct GnuCashTests {
    private let site: Sandbox

    init() throws { site = try Sandbox(sql: Repository.fixture("gnucash.sql")) }

    @Test func countsEachSplitOnItsDayAtThatDaysPrice() throws {
        #expect(
            try site.everyRow() == [
                "2025-01-10 10.00 Shop Food expense", "2025-01-10 2.50 Shop Food:Tea expense",
                "2025-02-01 3.00 Late Expenses expense", "2025-02-04 -4.00 Slot Food expense",
                "2025-02-10 80.00 Hotel Trip expense", "2025-02-25 900.00 Wage Income income",
            ])
    }

    @Test func takesNotesAndTheLargestOppositeAccount() throws {
        let result = try site.query("name == 'Shop'", "--sort", "amount desc")
        #expect(result.all.map(\.notes) == ["weekly", "green"])
        #expect(result.all.map(\.account) == ["Bank", "Bank"])
        #expect(result.currency == "GBP")
    }

    @Test func aPriceCountsTheSameEitherWayRound() throws {
        let before = try site.everyRow()
        try site.execute(
            """
            UPDATE prices SET commodity_guid = currency_guid, currency_guid = commodity_guid,
                value_num = value_denom, value_denom = value_num
            """)
        #expect(try site.everyRow() == before)
    }

    @Test func saysWhatItLeftOut() throws {
        let messages = try site.run("check").messages
        for phrase in ["GnuCash", "voided", "closing the books"] {
            #expect(messages.contains(phrase))
        }
    }
}
