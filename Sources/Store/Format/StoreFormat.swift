import Ledger
import Readers
import Support

/// The layout of the product's own store, and how a build reads it. `docs/store.md` explains each
/// column.
package enum StoreFormat: DatabaseKind {
    /// "ExSi" in ASCII.
    static let applicationID = 0x4578_5369
    static let version = 1

    /// SQLite keeps this text, comments and all, in every store.
    static let creation = """
        PRAGMA application_id = \(applicationID);
        PRAGMA user_version = \(version);
        CREATE TABLE expenses (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            date TEXT NOT NULL,        -- YYYY-MM-DD
            amount INTEGER NOT NULL,   -- minor units, such as cents; money out is positive
            currency TEXT NOT NULL,
            original_amount INTEGER,   -- as paid, where that was in another currency
            original_currency TEXT,
            name TEXT,
            category TEXT,
            notes TEXT,
            is_business INTEGER NOT NULL DEFAULT 0,
            account TEXT,
            tags TEXT,                 -- separated by commas
            kind TEXT,                 -- expense, income or transfer; NULL is decided at each build
            extra TEXT,                -- a statement's other columns, as a JSON object
            edited TEXT,               -- the fields set by hand, separated by commas
            statement_account INTEGER REFERENCES accounts,
            statement_key INTEGER      -- a fingerprint of the row as the bank wrote it
        );
        CREATE INDEX expenses_by_date ON expenses (date);
        CREATE TABLE accounts (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL UNIQUE,
            options TEXT NOT NULL      -- the flags of its last import, as a JSON object
        );
        CREATE TABLE imports (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            date TEXT NOT NULL,
            account TEXT NOT NULL,
            files TEXT NOT NULL,
            rows_read INTEGER NOT NULL,
            rows_added INTEGER NOT NULL,
            options TEXT NOT NULL      -- what the account remembered afterwards
        );
        CREATE TABLE import_rows (     -- the runs of ids that each import held
            import INTEGER NOT NULL REFERENCES imports,
            first_id INTEGER NOT NULL,
            last_id INTEGER NOT NULL
        );
        CREATE TABLE deleted_rows (    -- imported rows that must not come back
            id INTEGER PRIMARY KEY,
            statement_account INTEGER NOT NULL REFERENCES accounts,
            statement_key INTEGER NOT NULL
        );
        """

    private static let usualColumns = [
        "id", "date", "amount", "currency", "name", "category", "notes", "is_business", "account",
        "tags", "kind",
    ]

    /// Throws for a store of a newer version.
    package static func recognises(_ schema: Schema, in connection: Connection) throws -> Bool {
        guard try connection.integer("PRAGMA application_id") == applicationID else { return false }
        let found = try connection.integer("PRAGMA user_version")
        guard found <= version else {
            throw Diagnostic(
                "this store has format version \(found), and this program reads up to \(version)",
                hint: "upgrade expense-site")
        }
        return true
    }

    package static func read(
        _ schema: Schema, in connection: Connection
    ) throws -> DatabaseContents {
        var contents = DatabaseContents(
            table: try table(in: connection),
            options: ReadingOptions(dates: .ymd, amounts: .minor),
            isNormalized: true)
        contents.notes.source = "expense-site's own store"
        contents.isOwnStore = true
        let edited = try connection.records("SELECT id, edited FROM expenses WHERE edited NOTNULL")
        for record in edited {
            guard let id = record.integer("id") else { continue }
            for field in RowColumn.pinnedFields(in: record) {
                contents.pinnedIDs[field, default: []].insert(id)
            }
        }
        return contents
    }

    /// Every row as cells, with a column for each key that any row's `extra` has.
    private static func table(in connection: Connection) throws -> RawTable {
        let ownNames = try ownColumnNames(in: connection)
        let extraNames = try connection.values(
            "SELECT DISTINCT key FROM expenses, json_each(extra) WHERE extra NOTNULL ORDER BY 1")
        let selected = ownNames + extraNames.map { "json_extract(extra, ?) AS \($0.sqlName)" }
        let jsonPaths = extraNames.map { SQLValue.text("$.\"\($0)\"") }

        let statement = try PreparedStatement(
            "SELECT \(selected.joined(separator: ", ")) FROM expenses ORDER BY id", on: connection)
        try statement.bind(jsonPaths)
        let columns = try statement.readColumns()

        // Extra columns join after the roles are given out, so that none takes one.
        var table = RawTable(title: "the store", columns: Array(columns.prefix(ownNames.count)))
        table.columns += columns.dropFirst(ownNames.count)
        return table
    }

    private static func ownColumnNames(in connection: Connection) throws -> [String] {
        let foreignRowExists = try connection.integer(
            "SELECT EXISTS (SELECT 1 FROM expenses WHERE original_amount NOTNULL)")
        guard foreignRowExists == 1 else { return usualColumns }
        return usualColumns + ["original_amount", "original_currency"]
    }
}
