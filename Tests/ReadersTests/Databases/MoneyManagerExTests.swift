import Testing

@testable import TestSupport

@Suite struct MoneyManagerExTests {
    private static let common = """
        CREATE TABLE INFOTABLE_V1 (INFONAME, INFOVALUE);
        INSERT INTO INFOTABLE_V1 VALUES ('BASECURRENCYID', '1');
        CREATE TABLE CURRENCYFORMATS_V1 (CURRENCYID, CURRENCY_SYMBOL, BASECONVRATE);
        INSERT INTO CURRENCYFORMATS_V1 VALUES (1, 'AUD', 1), (2, 'EUR', 1);
        CREATE TABLE ACCOUNTLIST_V1 (ACCOUNTID, ACCOUNTNAME, CURRENCYID);
        INSERT INTO ACCOUNTLIST_V1 VALUES (1, 'Bank', 1), (2, 'Abroad', 2);
        CREATE TABLE PAYEE_V1 (PAYEEID, PAYEENAME);
        INSERT INTO PAYEE_V1 VALUES (1, 'Shop'), (2, 'Boss');
        CREATE TABLE CHECKINGACCOUNT_V1 (TRANSID, TRANSDATE, TRANSCODE, TRANSAMOUNT, ACCOUNTID,
            TOACCOUNTID, PAYEEID, CATEGID, STATUS, NOTES);
        CREATE TABLE SPLITTRANSACTIONS_V1 (SPLITTRANSID, TRANSID, CATEGID, SPLITTRANSAMOUNT);
        """

    @Test func eachPartOfATransactionHasItsAttachments() throws {
        let site = try Sandbox(
            sql: Self.common + """
                CREATE TABLE CATEGORY_V1 (CATEGID, CATEGNAME);
                INSERT INTO CHECKINGACCOUNT_V1 VALUES (1, '2025-01-01', 'Withdrawal', 30, 1, -1, 1, -1, '', ''),
                    (2, '2025-01-02', 'Withdrawal', 4, 1, -1, 1, -1, '', '');
                INSERT INTO SPLITTRANSACTIONS_V1 VALUES (1, 1, 1, 20), (2, 1, 2, 10);
                CREATE TABLE ATTACHMENT_V1 (ATTACHMENTID, REFTYPE, REFID, FILENAME);
                INSERT INTO ATTACHMENT_V1 VALUES (1, 'Transaction', 1, 'a.pdf'), (2, 'Transaction', 1, 'b.jpg'), (3, 'Payee', 2, 'c.pdf');
                """)
        #expect(try site.column("receipt") == [])
        try site.write("fields: {receipt: {as: file, folder: kept}}", to: "expense-site.yml")
        try site.write(block("expenses", "fields: [receipt, amount]"), to: "content/index.md")
        for name in ["a.pdf", "b.jpg"] {
            try site.write(name, to: "kept/MMEX_expenses_Attachments/Transaction/" + name)
        }
        #expect(try site.built().contains("4.00 a.pdf b.jpg A$10.00 a.pdf b.jpg A$20.00"))
        #expect(try site.links(in: "index.html").count { $0.hasPrefix("files/") } == 4)
        #expect(try site.brokenLinks() == [])
    }

    @Test func readsTheNewSchema() throws {
        let site = try Sandbox(
            sql: Self.common + """
                CREATE TABLE CATEGORY_V1 (CATEGID, CATEGNAME, PARENTID);
                INSERT INTO CATEGORY_V1 VALUES
                    (1, 'Food', -1), (2, 'Tea', 1), (3, 'Pay', -1), (4, 'Loop', 4);
                CREATE TABLE CURRENCYHISTORY_V1 (CURRENCYID, CURRDATE, CURRVALUE);
                INSERT INTO CURRENCYHISTORY_V1 VALUES (2, '2025-01-01', 1.5), (2, '2025-02-01', 2);
                ALTER TABLE CHECKINGACCOUNT_V1 ADD DELETEDTIME;
                INSERT INTO CHECKINGACCOUNT_V1 VALUES
                    (1, '2025-01-01T23:30:00', 'Withdrawal', 30, 1, -1, 1, -1, '', '', ''),
                    (2, '2025-01-02', 'Deposit', 4, 1, -1, 1, 2, 'R', '', NULL),
                    (3, '2025-01-03', 'Deposit', 900, 1, -1, 2, 3, '', '', ''),
                    (4, '2025-01-04', 'Transfer', 50, 1, 2, -1, -1, '', '', ''),
                    (5, '2025-01-05', 'Withdrawal', 10, 2, -1, 1, 4, 'D', '', ''),
                    (6, '2025-01-06', 'Withdrawal', 70, 1, 32702, 1, -1, '', '', ''),
                    (7, '2025-01-07', 'Withdrawal', 1, 1, -1, 1, 1, 'V', '', ''),
                    (8, '2025-01-08', 'Withdrawal', 1, 1, -1, 1, 1, '', '', '2025-01-09T10:00:00');
                INSERT INTO SPLITTRANSACTIONS_V1 VALUES (1, 1, 1, 20), (2, 1, 2, 10);
                """)
        #expect(
            try site.everyRow() == [
                "2025-01-01 20.00 Shop Food expense", "2025-01-01 10.00 Shop Food:Tea expense",
                "2025-01-02 -4.00 Shop Food:Tea expense", "2025-01-03 900.00 Boss Pay income",
                "2025-01-04 50.00 Abroad nil transfer", "2025-01-05 15.00 Shop Loop expense",
                "2025-01-06 70.00 Shop nil transfer",
            ])
    }

    @Test func takesTheNearestRateUnlessHistoryIsOff() throws {
        let site = try Sandbox(
            sql: Self.common + """
                CREATE TABLE CATEGORY_V1 (CATEGID, CATEGNAME);
                UPDATE CURRENCYFORMATS_V1 SET BASECONVRATE = 7 WHERE CURRENCYID = 2;
                CREATE TABLE CURRENCYHISTORY_V1 (CURRENCYID, CURRDATE, CURRVALUE);
                INSERT INTO CURRENCYHISTORY_V1 VALUES (2, '2025-01-01', 2), (2, '2025-01-11', 3);
                INSERT INTO CHECKINGACCOUNT_V1 VALUES
                    (1, '2025-01-06', 'Withdrawal', 1, 2, -1, 1, 1, '', ''),
                    (2, '2025-01-07', 'Withdrawal', 1, 2, -1, 1, 1, '', '');
                """)
        #expect(try site.query("--sort", "dateOldest").all.map(\.amount) == ["2.00", "3.00"])
        try site.execute("INSERT INTO INFOTABLE_V1 VALUES ('USECURRENCYHISTORY', 'FALSE')")
        #expect(try site.query().total == "14.00")
    }

    @Test func aBalanceHasBothSidesOfATransferAndNothingVoid() throws {
        let site = try Sandbox(
            sql: Self.common + """
                CREATE TABLE CATEGORY_V1 (CATEGID, CATEGNAME);
                ALTER TABLE ACCOUNTLIST_V1 ADD INITIALBAL DEFAULT 100.10;
                ALTER TABLE CHECKINGACCOUNT_V1 ADD TOTRANSAMOUNT;
                INSERT INTO CHECKINGACCOUNT_V1 VALUES
                    (1, '2025-01-01', 'Deposit', 0.2, 1, -1, 1, 1, '', '', 0),
                    (2, '2025-01-02', 'Transfer', 50, 1, 2, 1, 1, '', '', 30),
                    (3, '2025-01-03', 'Transfer', 9, 1, 1, 1, 1, '', '', 8),
                    (4, '2025-01-04', 'Withdrawal', 7, 1, -1, 1, 1, 'V', '', 0);
                """)
        #expect(
            try site.accounts() == [
                "Abroad,cash,EUR,1,2025-01-02,2025-01-02,130.10,",
                "Bank,cash,AUD,2,2025-01-01,2025-01-02,50.30,",
            ])
    }

    @Test func readsTheOldSchemaAndDoubtsARateOfOne() throws {
        let site = try Sandbox(
            sql: Self.common + """
                CREATE TABLE CATEGORY_V1 (CATEGID, CATEGNAME);
                INSERT INTO CATEGORY_V1 VALUES (1, 'Food');
                CREATE TABLE SUBCATEGORY_V1 (SUBCATEGID, SUBCATEGNAME, CATEGID);
                INSERT INTO SUBCATEGORY_V1 VALUES (5, 'Tea', 1);
                ALTER TABLE CHECKINGACCOUNT_V1 ADD SUBCATEGID;
                ALTER TABLE SPLITTRANSACTIONS_V1 ADD SUBCATEGID;
                INSERT INTO CHECKINGACCOUNT_V1 VALUES
                    (1, '2014-01-01', 'Withdrawal', 3, 1, -1, 1, 1, '', '', 5),
                    (2, '2014-01-02', 'Withdrawal', 4, 2, -1, 1, 1, '', '', -1);
                """)
        #expect(
            try site.everyRow() == [
                "2014-01-01 3.00 Shop Food:Tea expense", "2014-01-02 4.00 Shop Food expense",
            ])
        #expect(try site.run("query").messages.contains("rate for EUR is 1"))
    }
}
