import Ledger
import Readers
import Support
import Testing

@testable import Store
@testable import TestSupport

@Suite struct StoreFormatTests {
    @Test func aNewStoreIsMarkedAndIndexed() throws {
        let site = try Sandbox()
        try site.run("add", "4.50", "Stall")
        #expect(try site.answer(to: "PRAGMA application_id") == "1165513577")
        #expect(try site.answer(to: "PRAGMA user_version") == "2")
        #expect(try site.answer(to: "SELECT typeof(amount) FROM expenses") == "integer")
        let indexed = try site.answer(to: "SELECT name FROM pragma_index_info('expenses_by_date')")
        #expect(indexed == "date")
    }

    /// These are keys that the first release stored.
    @Test func aRowsKeyNeverChanges() throws {
        let day = try #require(Day(iso: "2025-03-03"))
        let bus = StoredRow(day: day, amount: 200, currency: .usd, name: "Bus")
        var coffee = StoredRow(day: day + 1, amount: 450, currency: .usd, name: "Café")
        coffee.notes = "flat white"
        #expect(StatementKey(of: bus).stored == 7_408_136_901_912_511_485)
        #expect(StatementKey(of: coffee).stored == 6_774_403_105_739_861_726)

        let yen = try #require(Currency("JPY"))
        let busInYen = StoredRow(day: day, amount: 2, currency: yen, name: "Bus")
        #expect(StatementKey(of: busInYen) == StatementKey(of: bus))
    }

    @Test func everyFieldGoesToItsColumnAndComesBack() throws {
        let site = try Sandbox(sql: Repository.fixture("store-v1.sql"))
        try site.execute(
            """
            INSERT INTO expenses (
                id, date, amount, currency, original_amount, original_currency, name, category,
                notes, is_business, account, tags, kind, edited
            ) VALUES (
                90, '2025-03-03', 216, 'USD', 200, 'EUR', 'Bus', 'Travel',
                'late', 1, 'Card', 'a,b', 'transfer', 'name,notes'
            )
            """)
        let copyID = try Store.change(site.folder / "expenses.sqlite", named: "store") { store in
            try store.insert(store.row(90))
        }
        let copy = try site.answer(
            to: """
                SELECT json_array(
                    date, amount, currency, original_amount, original_currency, name, category,
                    notes, is_business, account, tags, kind, edited
                ) FROM expenses WHERE id = \(copyID)
                """)
        let expected = """
            ["2025-03-03",216,"USD",200,"EUR","Bus","Travel",\
            "late",1,"Card","a,b","transfer","name,notes"]
            """
        #expect(copyID == 91)
        #expect(copy == expected)
    }

    /// The dump is a store that people have. If this fails, mend the program and not the dump.
    @Test func aStoreOfVersion1OpensWholeAndKnowsItsStatement() throws {
        let site = try Sandbox(
            sql: Repository.fixture("store-v1.sql"),
            files: ["march.csv": Repository.fixture("store-v1.csv")])
        let rows = [
            "2025-03-01 2000.00 Acme nil income",
            "2025-03-03 2.00 Bus nil expense",
            "2025-03-03 2.00 Bus nil expense",
            "2025-03-04 5.00 Café Noël Food:Coffee expense",
            "2025-03-15 7.00 Stall nil expense",
        ]
        #expect(try site.everyRow() == rows)
        #expect(try site.query("method == 'card'").count == 3)

        let report = try site.run("import", "march.csv", "--account", "Checking").output
        #expect(report.hasPrefix("march.csv (CSV): 0 rows added, 5 already there"))
        #expect(try site.everyRow() == rows)
    }

    @Test(arguments: [("CLF", "12.3400"), ("UYI", "12")])
    func version1GaveSomeCurrenciesTwoDecimals(code: String, amount: String) throws {
        let site = try Sandbox(sql: Repository.fixture("store-v1.sql"))
        try site.execute("UPDATE expenses SET currency = '\(code)', amount = 1234")
        #expect(try site.query("id == 2").total == amount)
        try site.run("edit", "2", "--notes", "upgraded")
        #expect(try site.query("id == 2").total == amount)
    }

    @Test func readingAStoreOfVersion1LeavesItAsItIs() throws {
        let site = try Sandbox(sql: Repository.fixture("store-v1.sql"))
        let before = try (site.folder / "expenses.sqlite").read()
        for command in ["build", "check", "accounts", "import --list"] { try site.paste(command) }
        #expect(try (site.folder / "expenses.sqlite").read() == before)
    }

    @Test func anUpgradedStoreHasTheTablesOfANewOneAndCanUndo() throws {
        let site = try Sandbox(sql: Repository.fixture("store-v1.sql"))
        let new = try Sandbox()
        for store in [site, new] { try store.run("add", "1", "Kiosk") }
        let tables = "SELECT sql FROM sqlite_master ORDER BY name"
        #expect(try site.answer(to: tables) == new.answer(to: tables))
        #expect(try site.answer(to: "PRAGMA user_version") == "2")

        try site.run("import", "--undo", "1", "--force")
        #expect(try site.storedRows() == ["2025-03-15 700 USD Stall", "2025-03-15 100 USD Kiosk"])
        #expect(try site.answer(to: "SELECT count(*) FROM deleted_rows") == "0")
    }

    @Test func rowsOfVersion1AreKnownThoughTheyAreReadDifferentlyNow() throws {
        let site = try Sandbox(
            sql: Repository.fixture("store-v1.sql"),
            files: ["other.csv": Repository.fixture("store-v1.csv")])
        let before = try site.everyRow()
        let outcome = try site.run(
            "import", "other.csv", "--account", "Checking", "--columns", "name=Method,notes=Payee",
            "--spending", "positive")
        #expect(outcome.messages.contains("import 1 read 4 rows of other.csv in another way"))
        #expect(try site.everyRow() == before)
    }

    @Test func aNewRowIsNoOtherReadingOfAnOldOne() throws {
        let site = try Sandbox(sql: Repository.fixture("store-v1.sql"))
        // With the day first, this would be the hotel that was deleted.
        try site.write(
            "Date,Payee,Memo,Method,Amount\n05/03/2025,Hotel,,card,-80.00\n05/20/2025,Tea,,card,-1.00\n",
            to: "march.csv")
        #expect(
            try site.run("import", "march.csv", "--account", "Checking").output.contains(
                "2 rows added"))
    }

    /// As for version 1, this dump must never change.
    @Test func aStoreOfVersion2OpensWholeAndKnowsItsDownloads() throws {
        let site = try Sandbox(
            sql: Repository.fixture("store-v2.sql"),
            files: ["march.csv": Repository.fixture("store-v2.csv")])
        let rows = [
            "2025-03-01 -200000 USD Acme", "2025-03-03 200 USD Bus",
            "2025-03-04 4800 USD Corner bistro", "2025-03-06 900 USD Grocer",
            "2025-05-02 1000 USD Cinema",
        ]
        #expect(try site.storedRows() == rows)
        #expect(
            try site.accounts() == [
                "Checking,cash,USD,5,2025-03-01,2025-05-02,2000.00,2025-03-06 to 2025-05-02 (-351.00 missing)"
            ])

        // With the other sign, only the cells can show that these are the same rows.
        try site.run("import", "march.csv", "--account", "Checking", "--spending", "positive")
        #expect(try site.storedRows() == rows)
        for number in ["4", "2"] { try site.run("import", "--undo", number) }
        #expect(try site.storedRows().contains("2025-03-04 4000 USD Corner bistro"))
    }

    @Test(arguments: [
        ("store-v1.sql", "PRAGMA user_version = 3;", "this store has format version 3"),
        ("small.sql", "", "other databases are only ever read"),
    ])
    func aNewerStoreOrAnotherDatabaseIsNeverWritten(
        fixture: String, change: String, refusal: String
    ) throws {
        let site = try Sandbox(sql: Repository.fixture(fixture) + change)
        try site.writeStatement(["2025-03-03,Bus,-2.00"])
        let before = try site.contents(of: ".")
        let commands = [
            "import statement.csv --account A", "import --undo 1", "add 1 A", "edit 1 --name B",
            "delete 1",
        ]
        for command in commands {
            let outcome = try site.attempt(command.split(separator: " ").map(String.init))
            #expect(outcome.status == 1, "\(command)")
            #expect(outcome.messages.contains(refusal), "\(command)")
        }
        #expect(try site.contents(of: ".") == before)
    }

    @Test func aNewerStoreIsNotRead() throws {
        let site = try Sandbox(sql: Repository.fixture("store-v1.sql") + "PRAGMA user_version = 3;")
        let refusal = """
            error: this store has format version 3, and this program reads up to 2
              upgrade expense-site

            """
        #expect(try site.failure("query") == refusal)
    }
}
