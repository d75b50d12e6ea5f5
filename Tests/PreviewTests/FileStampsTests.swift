import Preview
import Support
import Testing

@testable import Readers
@testable import TestSupport

@Suite struct FileStampsTests {
    @Test func addingWritingAndRemovingAreChanges() throws {
        let site = try Sandbox(files: ["content/a.md": "a"])
        func stamps() -> FileStamps { FileStamps(of: [site.folder / "content"]) }
        let first = stamps()
        #expect(stamps() == first)

        try site.write("b", to: "content/deep/b.md")
        let added = stamps()
        #expect(added != first)
        try site.write("longer", to: "content/deep/b.md")
        #expect(stamps() != added)
        try (site.folder / "content/deep").remove()
        #expect(stamps() == first)
    }

    @Test func anEmptyLogIsNoChange() throws {
        let site = try Sandbox()
        let before = FileStamps(of: [site.folder / "db-wal"])
        try site.write("", to: "db-wal")
        #expect(FileStamps(of: [site.folder / "db-wal"]) == before)
    }

    @Test func aCommitIsAChangeWhenReadersFirstSeeIt() throws {
        let site = try Sandbox(sql: "PRAGMA journal_mode = WAL; CREATE TABLE t (date, amount)")
        let writer = try Connection(site.folder / "expenses.sqlite", access: .write)
        func logIndex(after sql: String) throws -> [UInt8] {
            try writer.execute(sql)
            return try (site.folder / "expenses.sqlite-shm").read()
        }
        let firstIndex = try logIndex(after: "INSERT INTO t VALUES (1, 1)")
        let secondIndex = try logIndex(after: "DELETE FROM t")
        try site.write((site.folder / "expenses.sqlite-wal").read(), to: "copy-wal")

        // The log has the second commit throughout, as it does while a slow disk is syncing it.
        func stamps(with index: [UInt8]) throws -> FileStamps {
            try site.write(index, to: "copy-shm")
            return FileStamps(of: [site.folder / "copy-wal"])
        }
        #expect(try stamps(with: firstIndex) != stamps(with: secondIndex))
        #expect(try stamps(with: secondIndex) == stamps(with: secondIndex))
    }
}
