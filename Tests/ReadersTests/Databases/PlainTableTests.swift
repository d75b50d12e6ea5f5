import Testing

@testable import TestSupport

@Suite struct PlainTableTests {
    private func table(_ columns: String, _ values: String, settings: String = "") throws -> Sandbox
    {
        try Sandbox(
            sql: "CREATE TABLE t (\(columns)); INSERT INTO t VALUES \(values)",
            files: ["expense-site.yml": settings])
    }

    @Test(arguments: [
        "'2025-03-05 23:30'", "20250305", "'5 Mar 2025'", "'March 5, 2025'", "'2025/3/5'",
        "1741132800",
        "1741132800000", "2460739.5",
    ])
    func readsADate(value: String) throws {
        #expect(try table("date, amount", "(\(value), 5)").query().lines == ["2025-03-05 5.00 nil"])
    }

    @Test(arguments: [
        ("'$1,200.50'", "1200.50"), ("'1.200,50'", "1200.50"), ("1.005", "1.01"),
        ("0.1 + 0.2", "0.30"),
    ])
    func readsAnAmount(value: String, expected: String) throws {
        #expect(try table("date, amount", "('2025-03-05', \(value))").query().total == expected)
    }

    @Test func findsUsualNamesAndMakesFieldsOfTheRest() throws {
        let site = try table(
            "[Transaction Date], COST, Merchant, [Is Business], [Payment Method], guests",
            "('2025-03-05', 5, 'A', 'yes', 'card', 10), ('2025-03-06', 6, 'B', 'No', 'cash', 9)")
        #expect(
            try site.query("isBusiness AND %K == 'card'", "--arg", "payment_method").lines == [
                "2025-03-05 5.00 A"
            ])
        #expect(try site.query("guests > 1", "--sort", "guests").ids == [2, 1])
        #expect(try site.query("--by", "paymentMethod").totals == ["card": "5.00", "cash": "6.00"])
    }

    @Test(arguments: [
        ("('05/03/2025', 5)", "dates: dmy", "2025-03-05 5.00 nil"),
        ("('05/03/2025', 5)", "dates: mdy", "2025-05-03 5.00 nil"),
        ("(762825600, 5)", "dates: core-data", "2025-03-05 5.00 nil"),
        ("('2025-03-05', -5)", "spending: negative", "2025-03-05 5.00 nil"),
    ])
    func asksWhereTwoReadingsArePossible(values: String, setting: String, line: String) throws {
        #expect(try table("date, amount", values).failure("query").contains(setting))
        #expect(
            try table("date, amount", values, settings: "source: {\(setting)}").query().lines == [
                line
            ])
    }

    @Test func anUnreadableCellIsAnErrorAndAMissingAmountAWarning() throws {
        let site = try table(
            "id, date, amount", "(7, 'soon', 5), (8, '2025-03-05', 'lots'), (9, '2025-03-05', NULL)"
        )
        let messages = try site.failure("query")
        for phrase in [
            "table 't', id 7, column 'date': 'soon'", "id 8, column 'amount': 'lots'",
            "warning: left out 1 row with no amount",
        ] {
            #expect(messages.contains(phrase))
        }
    }

    @Test(arguments: [
        ("category_id", "id INTEGER PRIMARY KEY", "1", "Food"),
        ("category_id", "number INTEGER PRIMARY KEY", "1", "Food"),
        ("category", "id", "1", "Food"), ("category", "id", "6100", "6100"),
        ("category REFERENCES categories", "number INTEGER PRIMARY KEY", "1", "Food"),
        ("category REFERENCES categories (name)", "id", "'Unlisted'", "Unlisted"),
    ])
    func aKeyGivesWayToItsName(column: String, key: String, value: String, expected: String) throws
    {
        let site = try table("date, amount, \(column)", "('2025-03-05', 5, \(value))")
        try site.execute(
            "CREATE TABLE categories (\(key), name); INSERT INTO categories VALUES (1, 'Food')")
        #expect(try site.query().all.map(\.category) == [expected])
    }

    @Test func aKeysTableMayBeNamedForExpenses() throws {
        let site = try table("date, amount, category_id", "('2025-03-05', 5, 1)")
        try site.execute(
            """
            CREATE TABLE expense_categories (id, name);
            INSERT INTO expense_categories VALUES (1, 'Food')
            """
        )
        #expect(try site.query().all.map(\.category) == ["Food"])
    }

    @Test func aCurrencysKeyGivesWayToItsCode() throws {
        let site = try table("date, amount, currency_id", "('2025-03-05', 5, 1)")
        try site.execute(
            """
            CREATE TABLE currencies (id, name, code);
            INSERT INTO currencies VALUES (1, 'Swiss franc', 'CHF')
            """
        )
        #expect(try site.query().currency == "CHF")
    }
}
