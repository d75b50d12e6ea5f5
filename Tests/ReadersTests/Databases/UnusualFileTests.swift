import StoredZip
import Support
import Testing

@testable import TestSupport

/// Files that meet a corner of SQLite or libarchive.
@Suite struct UnusualFileTests {
    private static let table = """
        CREATE TABLE expenses (date, amount, name);
        INSERT INTO expenses VALUES ('2025-03-05', 4.5, 'Bob');
        """

    @Test(arguments: [["query"], ["add", "1", "Tea"]])
    func aJournalThatNamesAnotherFileIsNotRolledBack(command: [String]) throws {
        let site = try Sandbox(sql: Self.table, files: ["notes.txt": "keep"])
        func word(_ value: Int) -> [UInt8] {
            [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: value >> $0) }
        }
        let mark: [UInt8] = [0xD9, 0xD5, 0x05, 0xF9, 0x20, 0xA1, 0x63, 0xD7]
        let name = Array((site.folder / "notes.txt").string.utf8)
        // No records, no salt, two pages in the database, and the sizes of a sector and a page.
        let fields = mark + [0, 0, 2, 512, 4096].flatMap(word)
        let header = fields + [UInt8](repeating: 0, count: 512 - fields.count)
        // The number of the page that holds the locks says that a path follows.
        let lockPage = 262_145
        let checksum = name.map(Int.init).reduce(0, +)
        let record = [word(lockPage), name, word(name.count), word(checksum), mark]
        try site.write(header + record.joined(), to: "expenses.sqlite-journal")
        #expect(
            try site.attempt(command).messages.contains("unfinished write to several databases"))
        #expect(try site.read("notes.txt") == "keep")
    }

    @Test func aSchemaOfALaterSQLiteIsNotJustCalledDamaged() throws {
        let site = try Sandbox(
            sql: Self.table + """
                CREATE VIEW v AS SELECT 1; PRAGMA writable_schema = ON;
                UPDATE sqlite_master SET sql = 'CREATE VIEW v AS SELECT 1 IN SOME NEW WAY'
                WHERE name = 'v'
                """)
        #expect(try site.failure("query").contains("needs a newer SQLite than 3."))
    }

    @Test func anIndexWithAnAppsOwnCollationDoesNotHideTheQuestion() throws {
        let site = try Sandbox(
            sql: Self.table + """
                CREATE TABLE more AS SELECT * FROM expenses;
                CREATE INDEX i ON expenses (name COLLATE NOCASE);
                PRAGMA writable_schema = ON;
                UPDATE sqlite_master SET sql = replace(sql, 'NOCASE', 'LOCALIZED')
                """)
        #expect(try site.failure("query").contains("table: more"))
    }

    @Test func aColumnWhoseNameIsNotUTF8KeepsItsValues() throws {
        let site = try Sandbox(
            sql: Self.table + """
                PRAGMA writable_schema = ON;
                UPDATE sqlite_master
                SET sql = replace(sql, 'name', 'empf' || CAST(x'E4' AS TEXT) || 'nger')
                """)
        #expect(try site.query("empfNger == 'Bob'").count == 1)
    }

    @Test func aViewMayQuoteItsTextAsSQLiteAllows() throws {
        let site = try Sandbox(
            sql: Self.table + #"CREATE VIEW v AS SELECT *, "Food" AS category FROM expenses"#,
            files: [
                "expense-site.yml": #"source: {query: 'SELECT "date", amount, category FROM v'}"#
            ])
        #expect(try site.query().all.map(\.category) == ["Food"])
        try site.write(
            #"source: {query: 'SELECT date, amount, "nmae" AS name FROM v'}"#,
            to: "expense-site.yml")
        #expect(try site.attempt("query").messages.contains("did you mean 'name'?"))
    }

    @Test(arguments: [
        ("WHERE name = :x", "has a parameter"), ("; SELECT nope", "write one statement"),
    ])
    func aQueryThatSQLiteWouldHalfRunIsPointedOut(end: String, phrase: String) throws {
        let site = try Sandbox(
            sql: Self.table,
            files: ["expense-site.yml": "source:\n  query: SELECT * FROM expenses \(end)"])
        #expect(try site.attempt("query").messages.contains(phrase))
    }

    @Test func aZipsDatabaseIsFoundUnderAnyNameAndNeverPickedAtRandom() throws {
        let site = try Sandbox(sql: Self.table)
        let database = try (site.folder / "expenses.sqlite").read()
        for (name, paths) in [
            ("one", ["Büdget/db.sqlite"]), ("two", ["a/db.sqlite", "b/db.sqlite"]),
        ] {
            try site.write(
                storedZip(of: Dictionary(uniqueKeysWithValues: paths.map { ($0, database) })),
                to: name)
        }
        #expect(try site.query("--database", "one").total == "4.50")
        #expect(
            try site.failure("query", "--database", "two").contains("'a/db.sqlite', 'b/db.sqlite'"))
    }
}
