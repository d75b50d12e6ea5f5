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
        #expect(try site.answer(to: "PRAGMA user_version") == "1")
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

    @Test(arguments: [
        ("store-v1.sql", "PRAGMA user_version = 2;", "this store has format version 2"),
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
        let site = try Sandbox(sql: Repository.fixture("store-v1.sql") + "PRAGMA user_version = 2;")
        let refusal = """
            error: this store has format version 2, and this program reads up to 1
              upgrade expense-site

            """
        #expect(try site.failure("query") == refusal)
    }
}
