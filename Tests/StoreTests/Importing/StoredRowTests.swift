import Testing

@testable import TestSupport

struct StoredRowTests {
    @Test func aRefundThatItsFeeOutweighsKeepsItsKind() throws {
        let site = try Sandbox(files: [
            "bank.csv": """
            Date,Description,Type,Amount,Fee,Balance
            2025-01-01,Top up,TOPUP,50.00,0.00,50.00
            2025-01-02,Quince,CARD_PAYMENT,-10.00,0.50,39.50
            2025-01-03,Quince,REFUND,1.00,3.00,37.50
            2025-01-04,Kettle,CARD_PAYMENT,-5.00,0.00,32.50

            """
        ])
        try site.run("import", "bank.csv", "--account", "Bank")
        let refund = "SELECT amount || ' ' || kind FROM expenses WHERE date = '2025-01-03'"
        #expect(try site.answer(to: refund) == "200 expense")
    }

    @Test func aUsersTriggerKeepsItsOwnConflictClause() throws {
        let site = try Sandbox(files: [:])
        try site.run("add", "3.00", "Tea")
        try site.execute(
            """
            CREATE TABLE seen (name UNIQUE);
            CREATE TRIGGER note AFTER INSERT ON expenses
            BEGIN INSERT OR IGNORE INTO seen VALUES (new.name); END
            """)
        for _ in 1...2 { try site.run("add", "3.00", "Tea") }
        #expect(try site.answer(to: "SELECT count(*) FROM expenses, seen") == "3")
    }
}
