import Foundation
import Support
import Testing

@testable import Readers
@testable import TestSupport

@Suite struct SnapshotTests {
    private let site: Sandbox
    private var file: Path { site.folder / "expenses.sqlite" }

    /// Two thousand rows of 1.00, over many pages.
    init() throws {
        site = try Sandbox(
            sql: """
                CREATE TABLE expenses (id INTEGER PRIMARY KEY, date, amount, notes);
                WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000)
                INSERT INTO expenses SELECT i, '2025-03-05', 1, printf('%100s', 'x') FROM n
                """,
            files: [
                "expense-site.yml": "builtInPages: false",
                "content/index.md": "<{{total}}>\n" + block("summary"),
            ])
    }

    /// The files as a crash after `sql` would leave them, in the folder `crashed`. Another process
    /// copies them, since closing a file here would drop the writer's locks.
    private func crash(after sql: String) throws -> [String: [UInt8]] {
        let writer = try Connection(file, access: .write)
        try writer.execute(sql)
        _ = try site.attempt(
            ["--version"],
            shell: "mkdir crashed && cp expenses.sqlite* crashed && rm -f crashed/*-shm")
        return try withExtendedLifetime(writer) { try site.contents(of: "crashed") }
    }

    private func crashedTotal() throws -> String? {
        try site.query("--database", "crashed/expenses.sqlite", "--by", "year").total
    }

    @Test(arguments: ["DELETE", "WAL"])
    func aClosedDatabaseStaysAsItWasWithNothingBesideIt(mode: String) throws {
        try site.execute("PRAGMA journal_mode = \(mode)")
        let before = try site.contents(of: ".")
        #expect(try site.query("--by", "year").total == "2000.00")
        #expect(try site.contents(of: ".") == before)
    }

    @Test func rowsInTheLogCountAndTheLogStays() throws {
        let before = try crash(after: "PRAGMA journal_mode = WAL; UPDATE expenses SET amount = 2")
        #expect(try crashedTotal() == "4000.00")
        #expect(try site.contents(of: "crashed").filter { !$0.key.hasSuffix("-shm") } == before)
    }

    @Test func aHotJournalGivesTheCommittedRowsAndStays() throws {
        let committed = try file.read()
        let before = try crash(
            after: "PRAGMA cache_size = 1; BEGIN; UPDATE expenses SET amount = 2")
        try #require(
            before["expenses.sqlite-journal"] != nil && before["expenses.sqlite"] != committed)
        #expect(try crashedTotal() == "2000.00")
        #expect(try site.contents(of: "crashed") == before)
    }

    /// Permissions do not bind root, so for root the program runs without the capability to
    /// override them.
    private static let withoutPrivilege =
        geteuid() == 0 ? "set -- setpriv --bounding-set=-dac_override \"$@\"" : ":"
    private static let canDropPrivilege =
        (try? Sandbox().attempt(["--version"], shell: withoutPrivilege).status) == 0

    @Test(
        .enabled(
            if: canDropPrivilege, "root may write anywhere, and setpriv cannot change that here"))
    func opensInAFolderThatCannotBeWritten() throws {
        let before = try crash(after: "PRAGMA journal_mode = WAL; UPDATE expenses SET amount = 2")
        chmod((site.folder / "crashed").string, 0o555)
        defer { chmod((site.folder / "crashed").string, 0o755) }
        let outcome = try site.attempt(
            ["query", "--database", "crashed/expenses.sqlite", "--by", "year"],
            shell: Self.withoutPrivilege)
        #expect(outcome.output.contains("total 4000.00"), "\(outcome.messages)")
        #expect(try site.contents(of: "crashed") == before)
    }

    @Test func aBuildDoesNotSeeAnotherProcesssUnfinishedWrite() throws {
        let writer = try Connection(file, access: .write)
        try writer.execute(
            """
            PRAGMA journal_mode = WAL;
            PRAGMA cache_size = 1;
            UPDATE expenses SET amount = 2;
            BEGIN;
            UPDATE expenses SET amount = 3
            """
        )
        #expect(try site.built().contains("<$4,000.00>"))
        try writer.execute("COMMIT")
        #expect(try site.built().contains("<$6,000.00>"))
    }

    @Test(arguments: [true, false])
    func aCommitInTheMiddleOfAReadDoesNotSplitIt(isHeldOpen: Bool) throws {
        var writer: Connection? = try Connection(file, access: .write)
        try writer?.execute(
            "PRAGMA journal_mode = WAL; UPDATE expenses SET notes = 'y' WHERE id = 1")
        if !isHeldOpen { writer = nil }
        var hasWritten = false
        let amounts = try Snapshot(of: file).read { reader in
            let first = try reader.integer("SELECT amount FROM expenses WHERE id = 1")
            if !hasWritten {
                try site.execute("UPDATE expenses SET amount = 2, notes = notes || notes")
            }
            hasWritten = true
            return [first, try reader.integer("SELECT amount FROM expenses WHERE id = 2000")]
        }
        withExtendedLifetime(writer) { #expect(amounts == (isHeldOpen ? [1, 1] : [2, 2])) }
    }

    @Test func anEmptyStoreWithoutItsLogGetsAHint() throws {
        try site.execute("PRAGMA journal_mode = WAL; DELETE FROM expenses")
        #expect(try site.run("build").messages.contains("expenses.sqlite-wal"))
    }
}
