import CSQLite
import Support

/// An open database, used by one thread. Whatever SQLite refuses is thrown as an `SQLiteError`.
package final class Connection {
    package enum Access {
        case read
        /// Takes no locks and makes no files, so the caller must see to it that nobody wrote
        /// meanwhile.
        case readUnlocked
        /// Makes the file if it is missing.
        case write

        fileprivate var flags: Int32 {
            switch self {
            case .read: SQLITE_OPEN_READONLY
            case .readUnlocked: SQLITE_OPEN_READONLY | SQLITE_OPEN_URI
            case .write: SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE
            }
        }
    }

    private static let millisecondsToWaitForALock: Int32 = 5000

    package static var libraryVersion: String { String(cString: sqlite3_libversion()) }

    let handle: OpaquePointer
    /// The most that one query may give.
    private(set) var mostRows = Limits.rows
    private var deadline = ContinuousClock.now

    package init(_ path: Path, access: Access) throws {
        let name = access == .readUnlocked ? Self.immutableURI(of: path) : path.string
        var opened: OpaquePointer?
        let code = sqlite3_open_v2(name, &opened, access.flags | SQLITE_OPEN_NOMUTEX, nil)
        guard code == SQLITE_OK, let opened else {
            // SQLite hands out a connection even when it fails.
            sqlite3_close(opened)
            throw SQLiteError(code: code, message: String(cString: sqlite3_errstr(code)))
        }
        handle = opened
        sqlite3_busy_timeout(handle, Self.millisecondsToWaitForALock)
        // With ATTACH or VACUUM INTO, a query could make or read other files.
        sqlite3_limit(handle, SQLITE_LIMIT_ATTACHED, 0)
    }

    deinit {
        sqlite3_close_v2(handle)
    }

    /// A view or a query may never end. This stops it, after work in proportion to the database.
    func limitWork(forDatabaseOf bytes: Int) {
        mostRows = min(Limits.rows, Limits.spareRows + bytes / 4)
        deadline = .now + .seconds(Limits.querySeconds + bytes >> 20)
        let stepsBetweenLooks: Int32 = 100_000
        sqlite3_progress_handler(
            handle, stepsBetweenLooks,
            { pointer in
                guard let pointer else { return 0 }
                return Unmanaged<Connection>.fromOpaque(pointer).takeUnretainedValue().deadline
                    < .now ? 1 : 0
            }, Unmanaged.passUnretained(self).toOpaque())
    }

    /// Every byte is escaped, since a path may hold `?`, `#` or `%`.
    private static func immutableURI(of path: Path) -> String {
        let escaped = path.string.utf8.map { byte in "%" + [byte].hexadecimal }
        return "file:\(escaped.joined())?immutable=1"
    }

    var lastError: SQLiteError {
        if sqlite3_errcode(handle) == SQLITE_INTERRUPT { return .tooSlow }
        let offset = Int(sqlite3_error_offset(handle))
        return SQLiteError(
            code: sqlite3_errcode(handle), message: String(cString: sqlite3_errmsg(handle)),
            offset: offset < 0 ? nil : offset)
    }

    package var lastInsertedID: Int { Int(sqlite3_last_insert_rowid(handle)) }

    /// Runs statements that take no values and return no rows.
    package func execute(_ script: String) throws {
        guard sqlite3_exec(handle, script, nil, nil, nil) == SQLITE_OK else { throw lastError }
    }

    /// Whether `"amout"` is a piece of text if no column has that name. It holds for the bodies of
    /// views too.
    package func allowDoubleQuotedStrings(_ isAllowed: Bool) throws {
        guard csqlite_allow_double_quoted_strings(handle, isAllowed ? 1 : 0) == SQLITE_OK else {
            throw lastError
        }
    }

    /// Runs one statement that returns no rows.
    package func run(_ sql: String, _ values: SQLValue...) throws { _ = try rows(sql, values) }

    /// Every row of a small result, as text.
    package func rows(_ sql: String, _ values: SQLValue...) throws -> [[String?]] {
        try rows(sql, values)
    }

    /// The first column of every row that has a value there.
    package func values(_ sql: String, _ values: SQLValue...) throws -> [String] {
        try rows(sql, values).compactMap { $0[0] }
    }

    /// The first value, or 0 if there is none.
    package func integer(_ sql: String, _ values: SQLValue...) throws -> Int {
        try rows(sql, values).first?[0].flatMap { Int($0) } ?? 0
    }

    /// Every row of a large result, as cells.
    package func table(titled title: String, _ sql: String) throws -> RawTable {
        RawTable(title: title, columns: try PreparedStatement(sql, on: self).readColumns())
    }

    private func rows(_ sql: String, _ values: [SQLValue]) throws -> [[String?]] {
        let statement = try PreparedStatement(sql, on: self)
        try statement.bind(values)
        var rows: [[String?]] = []
        while try statement.step() {
            rows.append(statement.columnNames.indices.map(statement.text))
        }
        return rows
    }
}
