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

    /// Makes an empty file that is for its owner's eyes only.
    static func createIfMissing(_ path: Path) throws {
        guard !path.exists else { return }
        try path.parent.createFolder()
        do {
            try path.create([], permissions: 0o600)
        } catch {
            // If another command made it just now, that one serves.
            guard path.exists else { throw error }
        }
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
