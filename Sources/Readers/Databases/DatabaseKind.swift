import Ledger
import Support

/// One program's way of keeping money in SQLite.
///
/// To add one, conform in a file under `Programs/` and list it in `DatabaseReader.programs`.
package protocol DatabaseKind {
    /// Whether the database is this program's. Throws if it is, but of a version too new to read.
    static func recognises(_ schema: Schema, in connection: Connection) throws -> Bool

    /// Every row as cells. `DatabaseContents(program:query:in:)` makes them from one query.
    static func read(_ schema: Schema, in connection: Connection) throws -> DatabaseContents

    /// The accounts with their balances. Nil if the database knows no more of them than its rows say.
    static func accounts(_ schema: Schema, in connection: Connection) throws -> AccountReading?

    /// The paths of the files that belong to rows, each after its row's id. `file` is the database.
    static func attachments(_ schema: Schema, in connection: Connection, of file: Path) throws
        -> [[String?]]
}

extension DatabaseKind {
    package static func attachments(_ schema: Schema, in connection: Connection, of file: Path)
        -> [[String?]]
    { [] }
}

/// Gives a database's accounts, once the currency of those that name none is settled.
package typealias AccountReading = @Sendable (Currency) throws -> [Account]
