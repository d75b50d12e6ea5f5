import CSQLite
import Support

/// A failure that SQLite reported.
struct SQLiteError: Error {
    let code: Int32
    let message: String
    /// The byte of the SQL at fault, if SQLite knows.
    var offset: Int?

    static let cutOff = SQLiteError(code: SQLITE_CORRUPT, message: "it ends inside a page")

    static let tooSlow = SQLiteError(
        code: SQLITE_INTERRUPT,
        message:
            "a query or a view passed the limit of \(Limits.querySeconds) seconds, and one for each MB of the database"
    )

    var isDamage: Bool { code == SQLITE_CORRUPT || code == SQLITE_NOTADB }
    var isLock: Bool { code == SQLITE_BUSY || code == SQLITE_LOCKED }

    /// Reading needed to write beside the database: to make a `-shm`, or to roll back a journal.
    var needsWriteAccess: Bool { code == SQLITE_READONLY || code == SQLITE_CANTOPEN }

    /// One entry that this SQLite cannot parse, perhaps for being of a later version, fails the
    /// whole file.
    var isUnreadableSchema: Bool { message.hasPrefix("malformed database schema") }

    /// The name in "no such column: amout", which later versions quote and follow with a question.
    var unknownName: String? {
        message.firstMatch(of: #/^no such \w+: "?(?<name>[^"]*)/#).map { String($0.name) }
    }
}
