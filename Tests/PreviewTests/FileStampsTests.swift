import Preview
import Support
import Testing

@testable import Readers
@testable import TestSupport

@Suite struct FileStampsTests {
    @Test func aCommitIsAChangeWhenReadersFirstSeeIt() throws {
        let site = try Sandbox(sql: "PRAGMA journal_mode = WAL; CREATE TABLE t (date, amount)")
        let writer = try Connection(site.folder / "expenses.sqlite", access: .write)
        func index(after sql: String) throws -> [UInt8] {
            try writer.execute(sql)
            return try (site.folder / "expenses.sqlite-shm").read()
        }
        let (before, after) = (
            try index(after: "INSERT INTO t VALUES (1, 1)"), try index(after: "DELETE FROM t")
        )
        try site.write((site.folder / "expenses.sqlite-wal").read(), to: "copy-wal")

        // The log has the second commit throughout, as it does while a slow disk is syncing it.
        let stamps = try [before, after, after].map { index in
            try site.write(index, to: "copy-shm")
            return FileStamps(of: [site.folder / "copy-wal"])
        }
        #expect(stamps[0] != stamps[1] && stamps[1] == stamps[2])
    }
}
