import Support
import Testing

@testable import TestSupport

struct StoreFormatTests {
    @Test func aNewStoreIsMarkedAndIndexed() throws {
        let site = try Sandbox()
        try site.run("add", "4.50", "Stall")
        #expect(try site.answer(to: "PRAGMA application_id") == "1165513577")
        #expect(try site.answer(to: "PRAGMA user_version") == "1")
        #expect(try site.answer(to: "SELECT typeof(amount) FROM expenses") == "integer")
        #expect(
            try site.answer(to: "SELECT name FROM pragma_index_info('expenses_by_date')") == "date")
    }

    /// The dump is a store that people have. If this fails, mend the program and leave the dump alone.
    @Test func aStoreOfVersion1OpensWholeAndKnowsItsStatement() throws {
        let site = try Sandbox(
            sql: Repository.fixture("store-v1.sql"),
            files: ["march.csv": Repository.fixture("store-v1.csv")])
        let rows = [
            "2025-03-01 2000.00 Acme nil income", "2025-03-03 2.00 Bus nil expense",
            "2025-03-03 2.00 Bus nil expense",
            "2025-03-04 5.00 Café Noël Food:Coffee expense", "2025-03-15 7.00 Stall nil expense",
        ]
        #expect(try site.everyRow() == rows)
        #expect(try site.query("method == 'card'").count == 3)
        #expect(
            try site.run("import", "march.csv", "--account", "Checking").output.contains(
                "0 rows added, 5 already there"))
        #expect(try site.everyRow() == rows)
    }

    @Test(arguments: [
        ("store-v1.sql", "PRAGMA user_version = 2;", "upgrade expense-site"),
        ("small.sql", "", "only ever read"),
    ])
    func aNewerStoreOrAnotherDatabaseIsNeverWritten(
        fixture: String, change: String, refusal: String
    ) throws {
        let site = try Sandbox(sql: Repository.fixture(fixture) + change)
        try site.writeStatement(["2025-03-03,Bus,-2.00"])
        let before = try site.contents(of: ".")
        for command in [
            "import statement.csv --account A", "import --undo 1", "add 1 A", "edit 1 --name B",
            "delete 1",
        ] {
            let outcome = try site.attempt(command.split(separator: " ").map(String.init))
            #expect(
                outcome.status == 1 && outcome.messages.contains(refusal),
                "\(command): \(outcome.messages)")
        }
        #expect(try site.contents(of: ".") == before)
    }

    @Test func aNewerStoreIsNotRead() throws {
        let site = try Sandbox(sql: Repository.fixture("store-v1.sql") + "PRAGMA user_version = 2;")
        #expect(try site.failure("query").contains("format version 2"))
    }
}
