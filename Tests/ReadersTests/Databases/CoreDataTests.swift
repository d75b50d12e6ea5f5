import Support
import Testing

@testable import TestSupport

@Suite struct CoreDataTests {
    /// 2025-03-05 12:00 UTC.
    private let noon = 762_868_800

    /// `entities` are the rows of `Z_PRIMARYKEY`, and `tables` the columns of each entity.
    private func store(_ entities: String, _ tables: [String: String], _ rows: String) throws
        -> Sandbox
    {
        let schema = tables.map { name, columns in
            "CREATE TABLE \(name) (Z_PK INTEGER PRIMARY KEY, Z_ENT INTEGER, \(columns));"
        }
        return try Sandbox(
            sql: """
                CREATE TABLE Z_PRIMARYKEY (Z_ENT, Z_NAME, Z_SUPER);
                INSERT INTO Z_PRIMARYKEY VALUES \(entities);
                \(schema.joined())
                \(rows)
                """)
    }

    @Test func otherTimeStampsAreDates() throws {
        let site = try store(
            "(1, 'Expense', 0)", ["ZEXPENSE": "ZDATE TIMESTAMP, ZAMOUNT FLOAT, ZPAIDON TIMESTAMP"],
            "INSERT INTO ZEXPENSE VALUES (1, 1, \(noon), 5, \(noon + 86400)), (2, 1, \(noon), 7, -63114076800)"
        )
        #expect(try site.query("paidOn == '2025-03-06'").total == "5.00")
        #expect(try site.query("paidOn == nil").total == "7.00")
    }

    private func inlineStore(_ values: String) throws -> Sandbox {
        try store(
            "(1, 'Expense', 0)",
            [
                "ZEXPENSE":
                    """
                ZISBUSINESS INTEGER, ZAMOUNT FLOAT, ZDATE TIMESTAMP, ZCATEGORYNAME VARCHAR,
                ZNAME VARCHAR, ZNOTES VARCHAR
                """
            ],
            "INSERT INTO ZEXPENSE (Z_ENT, ZAMOUNT, ZDATE, ZCATEGORYNAME) VALUES \(values)")
    }

    @Test func everyMonthByCategoryTotalEqualsSQLitesSum() throws {
        var random = SeededRandom(seed: 3)
        let categories = ["Food", "Home", "Travel", "Health"]
        let values = (0..<10_000).map { _ in
            let cents = random.number(in: -2000...30000)
            let time = noon - random.number(in: 0...90_000_000)
            return "(1, \(cents) / 100.0, \(time).5, '\(random.pick(categories))')"
        }
        let site = try inlineStore(values.joined(separator: ","))
        for category in categories {
            let expected = try site.answers(
                to: """
                    SELECT strftime('%Y-%m', ZDATE + 978307200, 'unixepoch'),
                        printf('%.2f', sum(round(ZAMOUNT * 100)) / 100)
                    FROM ZEXPENSE WHERE ZCATEGORYNAME = '\(category)' GROUP BY 1
                    """)
            #expect(expected.count > 30)
            #expect(try site.query("category == '\(category)'", "--by", "month").totals == expected)
        }
    }

    @Test func aTimeStampIsADayInTheSitesZone() throws {
        // 2025-03-01 07:30 UTC, and one second before 2001.
        let site = try inlineStore("(1, 5, 762507000, NULL), (1, 6, -1, NULL), (1, 7, NULL, NULL)")
        #expect(
            try site.query("--timezone", "America/Los_Angeles").lines == [
                "2025-02-28 5.00 nil", "2000-12-31 6.00 nil", "undated 7.00 nil",
            ])
        #expect(
            try site.query("--by", "month").totals == [
                "2025-03": "5.00", "2000-12": "6.00", "Undated": "7.00",
            ])
    }

    @Test func aCategoryComesByRelationshipAndHistoryIsIgnored() throws {
        let site = try store(
            "(1, 'CategoryEntity', 0), (2, 'ExpenseEntity', 0), (16002, 'TRANSACTION', 0)",
            [
                "ZEXPENSEENTITY":
                    "ZCATEGORY INTEGER, ZAMOUNT FLOAT, ZDATE TIMESTAMP, ZNOTE VARCHAR, ZID BLOB",
                "ZCATEGORYENTITY": "ZNAME VARCHAR",
                "ATRANSACTION": "ZTIMESTAMP FLOAT, ZVALUE FLOAT",
            ],
            """
            INSERT INTO ZCATEGORYENTITY VALUES (7, 1, 'Food');
            INSERT INTO ATRANSACTION VALUES (1, 16002, \(noon), 9);
            INSERT INTO ZEXPENSEENTITY VALUES
                (1, 2, 7, 4.5, \(noon), 'Tea', x'00ff'), (2, 2, NULL, -1, \(noon), NULL, NULL)
            """)
        #expect(
            try site.everyRow() == [
                "2025-03-05 4.50 Tea Food expense", "2025-03-05 -1.00 nil nil expense",
            ])
    }

    @Test func readsDimesIncomeFlagAndPassesOverItsTemplates() throws {
        let columns =
            """
            ZINCOME INTEGER, ZRECURRINGTYPE INTEGER, ZCATEGORY INTEGER, ZAMOUNT FLOAT,
            ZDATE TIMESTAMP, ZDAY TIMESTAMP, ZNOTE VARCHAR
            """
        let site = try store(
            "(1, 'Category', 0), (2, 'TemplateTransaction', 0), (3, 'Transaction', 0)",
            [
                "ZTRANSACTION": columns, "ZTEMPLATETRANSACTION": columns,
                "ZCATEGORY": "ZNAME VARCHAR",
            ],
            """
            INSERT INTO ZCATEGORY VALUES (1, 1, 'Food'), (2, 1, 'Pay');
            INSERT INTO ZTEMPLATETRANSACTION VALUES (1, 2, 0, 1, 1, 99, \(noon), 0, 'Plan');
            INSERT INTO ZTRANSACTION VALUES
                (1, 3, 0, 0, 1, 8, \(noon), 0, 'Lunch'), (2, 3, 1, 0, 2, 900, \(noon), 0, 'Wage')
            """)
        #expect(
            try site.everyRow() == [
                "2025-03-05 8.00 Lunch Food expense", "2025-03-05 900.00 Wage Pay income",
            ])
    }

    @Test(arguments: [
        ("ZEXPENSECATEGORY", "ZINCOMECATEGORY"), ("ZSPENDINGCATEGORY", "ZCATEGORYBUDGET"),
        ("ZCATEGORYENTITY", "ZSUBCATEGORY"),
    ])
    func aRelationshipLeadsToTheLikeliestEntity(target: String, other: String) throws {
        let site = try store(
            "(1, 'Expense', 0)",
            ["ZEXPENSE": "ZDATE, ZAMOUNT, ZCATEGORY INTEGER", target: "ZNAME", other: "ZNAME"],
            """
            INSERT INTO \(target) VALUES (1, 2, 'Food');
            INSERT INTO \(other) VALUES (1, 3, 'Wrong');
            INSERT INTO ZEXPENSE VALUES (1, 1, \(noon), 5, 1)
            """)
        #expect(try site.query().all.map(\.category) == ["Food"])
    }

    @Test func numberedAttributesOfOneEntityStayApart() throws {
        let site = try store(
            "(1, 'Expense', 0)", ["ZEXPENSE": "ZDATE, ZAMOUNT, ZLINE, ZLINE2"],
            "INSERT INTO ZEXPENSE VALUES (1, 1, \(noon), 5, 'a', 'b')")
        #expect(try site.query("line == 'a' AND line2 == 'b'").count == 1)
    }

    @Test func subEntitiesShareATable() throws {
        let site = try store(
            "(1, 'Entry', 0), (2, 'Expense', 1), (3, 'Income', 1)",
            ["ZENTRY": "ZDATE TIMESTAMP, ZAMOUNT FLOAT, ZAMOUNT1 FLOAT"],
            "INSERT INTO ZENTRY VALUES (1, 2, \(noon), 5, NULL), (2, 3, \(noon), NULL, 70)")
        #expect(
            try site.everyRow() == [
                "2025-03-05 5.00 nil nil expense", "2025-03-05 70.00 nil nil income",
            ])
    }

    @Test func followsPayeeAccountAndCurrencyAndLeavesOutDeletedRows() throws {
        let site = try store(
            "(1, 'Item', 0)",
            [
                "ZITEM":
                    """
                ZPAYEE INTEGER, ZACCOUNT INTEGER, ZCURRENCY INTEGER, ZAMOUNT FLOAT,
                ZEXPENSEDATE TIMESTAMP, ZDELETEDAT TIMESTAMP, ZTYPE VARCHAR,
                ZPAYMENTMETHOD VARCHAR
                """,
                "ZMERCHANT": "ZNAME VARCHAR", "ZACCOUNT": "ZNAME VARCHAR",
                "ZCURRENCY": "ZNAME VARCHAR, ZCODE VARCHAR",
            ],
            """
            INSERT INTO ZMERCHANT VALUES (1, 2, 'Migros');
            INSERT INTO ZACCOUNT VALUES (1, 3, 'Cash');
            INSERT INTO ZCURRENCY VALUES (1, 4, 'Swiss franc', 'CHF');
            INSERT INTO ZITEM VALUES
                (1, 1, 1, 1, 1, 5, \(noon), NULL, 'Expense', 'card'),
                (2, 1, 1, 1, 1, 6, \(noon), \(noon), 'Expense', 'card')
            """)
        let result = try site.query("account == 'Cash' AND paymentMethod == 'card'")
        #expect(result.lines == ["2025-03-05 5.00 Migros"] && result.currency == "CHF")
        #expect(try site.run("check").messages.contains("deleted"))
    }
}
