import Support
import Testing

@testable import TestSupport

@Suite struct RecognitionTests {
    private func site(_ first: String, _ second: String) throws -> Sandbox {
        try Sandbox(
            sql: """
                CREATE TABLE \(first) AS SELECT '2025-03-05' AS date, 1 AS amount;
                CREATE TABLE \(second) AS SELECT '2025-03-05' AS date, 2 AS amount
                """)
    }

    @Test(arguments: ["purchases", "account_transactions"])
    func asksWhichOfTwoTablesToRead(name: String) throws {
        let site = try site("fees", name)
        #expect(try site.failure("query").contains("table: \(name)"))
        try site.write("source: {table: \(name)}", to: "expense-site.yml")
        #expect(try site.query().total == "2.00")
    }

    @Test func anEmptyTableIsPassedOverButNotForIncome() throws {
        let site = try site("expenses", "purchases")
        try site.execute("DELETE FROM expenses")
        #expect(try site.query().total == "2.00")
        try site.execute("ALTER TABLE purchases RENAME TO income")
        #expect(try site.failure("query").contains("table: expenses"))
    }

    @Test func namesATableThatItPassesOver() throws {
        let site = try site("expenses", "subscriptions")
        #expect(try site.query().total == "1.00")
        #expect(
            try site.run("check").messages.contains("'subscriptions' also has dates and amounts"))
    }

    @Test func theSettingsPrintedForAnUnknownSchemaWork() throws {
        let site = try Sandbox(
            sql:
                """
                CREATE TABLE log (quando DATE, quanto REAL);
                INSERT INTO log VALUES ('2025-03-05', 5)
                """
        )
        let messages = try site.failure("query")
        #expect(messages.contains("log: quando, quanto"))
        try site.write(
            messages.split(separator: "\n").suffix(2).joined(separator: "\n"),
            to: "expense-site.yml")
        #expect(try site.query().lines == ["2025-03-05 5.00 nil"])
    }

    @Test func readsAViewInCentsFromAnOddlyNamedFile() throws {
        let site = try Sandbox(files: ["expense-site.yml": "source: {amounts: minor}"])
        try site.execute(
            "CREATE VIEW v AS SELECT '2025-03-05' AS date, 450 AS amount", in: "tax#1?.db")
        #expect(try site.query("--database", "tax#1?.db").total == "4.50")
    }

    private static let wrongFiles: [(String, [UInt8], String)] = [
        ("a.gnucash", [0x1F, 0x8B, 8, 0], "compressed with gzip"),
        ("a.gnucash", Array("<?xml?><gnc-v2>".utf8), "a.gnucash: its XML is cut off"),
        ("a.db", Array("date,amount\n2025-03-05,5\n".utf8), "expense-site import a.db"),
        ("a.db", Array("%PDF-1.7".utf8), "a PDF"),
        ("a.emb", Array(1...200), "encrypted Money Manager Ex"),
        ("a.db", Array(1...200), "encrypted or damaged"),
    ]

    @Test(arguments: wrongFiles)
    func aWrongFileIsNamedForWhatItIs(name: String, bytes: [UInt8], phrase: String) throws {
        let site = try Sandbox()
        try site.write(bytes, to: name)
        #expect(try site.failure("build", "--database", name).contains(phrase))
    }

    @Test func aMissingOrCutOffDatabaseIsAnError() throws {
        let site = try Sandbox.small()
        #expect(
            try site.failure("build", "--database", "expense.sqlite").contains(
                "did you mean 'expenses.sqlite'?"))
        try site.write((site.folder / "expenses.sqlite").read(upTo: 3000), to: "cut.sqlite")
        #expect(
            try site.failure("build", "--database", "cut.sqlite").contains("damaged or cut off"))
    }
}
