import Readers
import Support

/// The store as a file on the disk, before a transaction begins.
enum StoreFile {
    /// Throws unless the file is a store that this version can write, or an empty database that can
    /// become one. It only reads the file.
    static func checkIsOurs(_ path: Path, named name: String) throws {
        let isOurs = try DatabaseFile.open(path, named: name) { database in
            // Another path means that the database was unpacked from a zip.
            guard database == path else { return false }
            return try Snapshot(of: database).read(isStoreOrBlank)
        }
        guard isOurs else {
            throw Diagnostic(
                "\(name) is not expense-site's own store, and other databases are only ever read",
                hint: "name a new file with --database FILE")
        }
    }

    /// Runs `work` on a draft, which becomes the store at `path` only if `work` succeeds and
    /// `isKept`. Nil if another command has made that store meanwhile.
    static func start<Result>(_ path: Path, isKept: Bool, _ work: (Path) throws -> Result) throws
        -> Result?
    {
        guard isKept else {
            return try Path.withTemporaryFolder { try work(newDraft(of: path, in: $0)) }
        }
        let drafts = DraftFolders(beside: path)
        let folder = try drafts.makeOne()
        defer { try? folder.remove() }
        do {
            let draft = try newDraft(of: path, in: folder)
            let result = try work(draft)
            guard try draft.move(toNew: path) else { return nil }
            drafts.removeAll()
            return result
        } catch  where path.exists && !folder.exists {
            // The command that came first has removed this draft.
            return nil
        }
    }

    private static func newDraft(of path: Path, in folder: Path) throws -> Path {
        let draft = folder / path.name
        try draft.create([], permissions: 0o600)
        return draft
    }

    static func hasNoTables(_ connection: Connection) throws -> Bool {
        try connection.integer("SELECT count(*) FROM sqlite_master") == 0
    }

    private static func isStoreOrBlank(_ connection: Connection) throws -> Bool {
        if try StoreFormat.recognises(Schema(connection), in: connection) { return true }
        let isUnclaimed = try connection.integer("PRAGMA application_id") == 0
        return try isUnclaimed && hasNoTables(connection)
    }
}
