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

    @Test func aLinkedDocumentIsTheReceiptOfEachSplit() throws {
        try site.execute(
            """
            INSERT INTO slots (obj_guid, name, string_val)
            SELECT guid, 'assoc_uri', 'shop.pdf' FROM transactions WHERE description = 'Shop'
            """)
        try site.write("fields: {receipt: {as: file}}", to: "expense-site.yml")
        #expect(try site.query("receipt == 'shop.pdf'").all.map(\.name) == ["Shop", "Shop"])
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

    @Test func theAccountIsNeverOneOfIncomeOrTrading() throws {
        try site.execute(
            """
            INSERT INTO accounts VALUES ('trade', 'Trading', 'TRADING', 'gbp', 'root');
            INSERT INTO splits VALUES ('l', 'wage', 'food', '', 100, 1, 100, 1),
                ('m', 'wage', 'bank', '', 800, 1, 800, 1), ('n', 'wage', 'trade', '', 900, 1, 900, 1)
            """)
        #expect(
            try site.query("name == 'Wage'", "--kind", "all").all.map(\.account) == [
                "Bank", "Bank",
            ])
    }

    @Test func sharesAreWorthTheBooksPriceOrAreUnknown() throws {
        try site.execute(
            """
            INSERT INTO commodities VALUES ('x', 'LSE', 'XYZ'), ('y', 'LSE', 'YYY');
            INSERT INTO accounts VALUES ('x', 'X', 'STOCK', 'x', 'root'), ('y', 'Y', 'MUTUAL', 'y', 'root');
            INSERT INTO splits VALUES ('l', 'shop', 'x', '', 1, 1, 25, 10), ('m', 'shop', 'y', '', 1, 1, 3, 1);
            INSERT INTO prices VALUES ('x', 'gbp', '20250101105900', 4, 1), ('x', 'gbp', '20250201105900', 501, 100)
            """)
        #expect(
            try site.accounts() == [
                "Bank,cash,GBP,1,2025-01-10,2025-01-10,-12.00,",
                "Cash,cash,GBP,1,2025-01-10,2025-01-10,-0.50,",
                "X,investment,GBP,1,2025-01-10,2025-01-10,12.53,",
                "Y,investment,GBP,1,2025-01-10,2025-01-10,,",
            ])
    }

    @Test func saysWhatItLeftOut() throws {
        let messages = try site.run("check").messages
        for phrase in ["GnuCash", "voided", "closing the books"] {
            #expect(messages.contains(phrase))
        }
    }
}
