import CSQLite

/// A failure that SQLite reported.
struct SQLiteError: Error {
    let code: Int32
    let message: String
    /// The byte of the SQL at fault, if SQLite knows.
    var offset: Int?

    static let cutOff = SQLiteError(code: SQLITE_CORRUPT, message: "it ends inside a page")

    var isDamage: Bool { code == SQLITE_CORRUPT || code == SQLITE_NOTADB }
    var isLock: Bool { code == SQLITE_BUSY || code == SQLITE_LOCKED }
    /// Reading needed to write beside the database: to make a `-shm`, or to roll back a journal.
    var needsWriteAccess: Bool { code == SQLITE_READONLY || code == SQLITE_CANTOPEN }
}
