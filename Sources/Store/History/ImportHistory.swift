import Ledger
import Readers
import Support

/// The store's memory of its imports, and of how each account's files are read.
package struct ImportHistory {
    struct Account {
        let id: Int
        let name: String
    }

    let store: Store

    private var connection: Connection { store.connection }

    /// Oldest first.
    package func imports() throws -> [ImportRecord] {
        try connection.records("SELECT * FROM imports ORDER BY id").map(ImportRecord.init)
    }

    /// Takes an import back. Rows that another import also held stay.
    ///
    /// Throws if there is no such import. Unless `mayLoseEdits`, it also throws, naming them, if
    /// rows that would go have been edited.
    package func undo(import number: Int, mayLoseEdits: Bool) throws -> UndoOutcome {
        guard try imports().contains(where: { $0.number == number }) else {
            throw Diagnostic(
                "there is no import \(number)", hint: "expense-site import --list shows them")
        }
        let undo = ImportUndo(number: number, store: store)
        return try undo.run(mayLoseEdits: mayLoseEdits)
    }

    package func accountNames() throws -> [String] {
        try connection.values("SELECT name FROM accounts ORDER BY id")
    }

    /// The account of exactly this name, which is made if there is none.
    func openAccount(named name: String) throws -> Account {
        try connection.run(
            "INSERT OR IGNORE INTO accounts (name, options) VALUES (?, '{}')", .text(name))
        let id = try connection.integer("SELECT id FROM accounts WHERE name = ?", .text(name))
        return Account(id: id, name: name)
    }

    /// The options of an account's last import. A new account has none set.
    func options(ofAccount name: String) throws -> ImportOptions {
        let entries = try connection.records(
            "SELECT key, value FROM accounts, json_each(options) WHERE name = ?", .text(name))
        var values: [String: String] = [:]
        for entry in entries {
            guard let key = entry.text("key") else { continue }
            values[key] = entry.text("value")
        }
        return ImportOptions(remembered: values)
    }

    /// Returns the import's number.
    func beginImport(into account: Account, on day: Day) throws -> Int {
        try connection.run(
            """
            INSERT INTO imports (date, account, files, rows_read, rows_added, options)
            VALUES (?, ?, '', 0, 0, '{}')
            """, .text(day.iso), .text(account.name))
        return connection.lastInsertedID
    }

    /// The account remembers `options` for its next import.
    func finishImport(
        _ number: Int, of files: [ImportOutcome.File], into account: Account, options: ImportOptions
    ) throws {
        let storedOptions = SQLValue.text(Self.json(of: options))
        try connection.run(
            "UPDATE accounts SET options = ? WHERE id = ?", storedOptions, .integer(account.id))
        try connection.run(
            "UPDATE imports SET files = ?, rows_read = ?, rows_added = ?, options = ? WHERE id = ?",
            .text(files.map { Path.split($0.name).last ?? $0.name }.joined(separator: ", ")),
            .integer(files.map(\.statement.rows.count).reduce(0, +)),
            .integer(files.map(\.added.count).reduce(0, +)),
            storedOptions, .integer(number))
    }

    /// The text is part of the store's format, so it does not come from `JSONEncoder`, whose
    /// escapes differ.
    private static func json(of options: ImportOptions) -> String {
        let entries = options.remembered.sorted { $0.key < $1.key }
        return JSON.object(entries.map { ($0.key, .string($0.value)) }).text
    }
}
