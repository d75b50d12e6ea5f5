import CSQLite
import Diagnostics
import Files
import Foundation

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

/// An open database, used by one thread.
final class Connection {
    enum Access {
        case read
        /// Takes no locks and makes no files, so the caller must see to it that nobody wrote meanwhile.
        case readUnlocked
        case write
    }

    let handle: OpaquePointer

    init(_ path: Path, access: Access) throws {
        var name = path.string
        var flags =
            SQLITE_OPEN_NOMUTEX | (access == .write ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY)
        if access == .readUnlocked {
            let escaped = name.utf8.map { "%" + String($0 >> 4, radix: 16) + String($0 & 15, radix: 16) }.joined()
            (name, flags) = ("file:\(escaped)?immutable=1", flags | SQLITE_OPEN_URI)
        }
        var opened: OpaquePointer?
        let code = sqlite3_open_v2(name, &opened, flags, nil)
        guard code == SQLITE_OK, let opened else {
            // SQLite hands out a connection even when it fails.
            sqlite3_close(opened)
            throw SQLiteError(code: code, message: String(cString: sqlite3_errstr(code)))
        }
        handle = opened
        sqlite3_busy_timeout(handle, 5000)
        sqlite3_limit(handle, SQLITE_LIMIT_ATTACHED, 0)
    }

    deinit {
        sqlite3_close_v2(handle)
    }

    var lastError: SQLiteError {
        let offset = Int(sqlite3_error_offset(handle))
        return SQLiteError(
            code: sqlite3_errcode(handle), message: String(cString: sqlite3_errmsg(handle)),
            offset: offset < 0 ? nil : offset)
    }

    var lastInsertedID: Int { Int(sqlite3_last_insert_rowid(handle)) }

    /// Runs statements that take no values and return no rows.
    func execute(_ script: String) throws {
        guard sqlite3_exec(handle, script, nil, nil, nil) == SQLITE_OK else { throw lastError }
    }

    /// Makes `"amout"` an unknown column instead of a piece of text.
    func forbidDoubleQuotedStrings() throws {
        guard csqlite_forbid_double_quoted_strings(handle) == SQLITE_OK else { throw lastError }
    }

    /// Every row of a small result, as text.
    func rows(_ sql: String, _ values: SQLValue...) throws -> [[String?]] {
        let statement = try Statement(sql, on: self)
        try statement.bind(values)
        var rows: [[String?]] = []
        while try statement.step() { rows.append(statement.columnNames.indices.map(statement.text)) }
        return rows
    }

    /// The first column of every row that has a value there.
    func values(_ sql: String, _ values: SQLValue...) throws -> [String] {
        let statement = try Statement(sql, on: self)
        try statement.bind(values)
        var result: [String] = []
        while try statement.step() { if let text = statement.text(0) { result.append(text) } }
        return result
    }

    func integer(_ sql: String) throws -> Int { try values(sql).first.flatMap { Int($0) } ?? 0 }

    /// The second column by the first.
    func dictionary(_ sql: String) throws -> [String: String] {
        var result: [String: String] = [:]
        for row in try rows(sql) { if let key = row[0] { result[key] = row[1] } }
        return result
    }
}

extension String {
    /// A table's or column's name as SQL quotes it.
    var sqlName: String { "\"" + replacingOccurrences(of: "\"", with: "\"\"", options: .literal) + "\"" }
}
