import Ledger
import Readers
import Support

/// The store's memory of its imports: the accounts, how their files are read, and which rows each
/// import held.
package struct ImportHistory {
    struct Account {
        let id: Int
        let name: String
    }

    /// What one import brought.
    struct Contents {
        var files: [String] = []
        /// The ids of all of its rows, whether it added them or found them there.
        var heldIDs: [Int] = []
        var addedCount = 0
    }

    let connection: Connection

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
        let undo = ImportUndo(number: number, connection: connection)
        return try undo.run(mayLoseEdits: mayLoseEdits)
    }

    func accountNames() throws -> [String] {
        try connection.values("SELECT name FROM accounts ORDER BY id")
    }

    func name(ofAccount id: Int) throws -> String? {
        try connection.values("SELECT name FROM accounts WHERE id = ?", .integer(id)).first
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

    /// Returns the import's number. The account remembers `options` for its next one.
    func record(
        _ contents: Contents, into account: Account, on day: Day, options: ImportOptions
    ) throws -> Int {
        let storedOptions = SQLValue.text(Self.json(of: options))
        try connection.run(
            "UPDATE accounts SET options = ? WHERE id = ?", storedOptions, .integer(account.id))
        try connection.run(
            """
            INSERT INTO imports (date, account, files, rows_read, rows_added, options)
            VALUES (?, ?, ?, ?, ?, ?)
            """,
            .text(day.iso), .text(account.name), .text(contents.files.joined(separator: ", ")),
            .integer(contents.heldIDs.count), .integer(contents.addedCount), storedOptions)
        let number = connection.lastInsertedID
        for run in Self.runs(of: contents.heldIDs) {
            try connection.run(
                "INSERT INTO import_rows (import, first_id, last_id) VALUES (?, ?, ?)",
                .integer(number), .integer(run.lowerBound), .integer(run.upperBound))
        }
        return number
    }

    /// The fewest ranges that hold exactly these ids, in ascending order.
    static func runs(of ids: [Int]) -> [ClosedRange<Int>] {
        var runs: [ClosedRange<Int>] = []
        for id in ids.sorted() {
            if let last = runs.last, id <= last.upperBound + 1 {
                runs[runs.count - 1] = last.lowerBound...id
            } else {
                runs.append(id...id)
            }
        }
        return runs
    }

    /// The text is part of the store's format, so it does not come from `JSONEncoder`, whose
    /// escapes differ.
    private static func json(of options: ImportOptions) -> String {
        let entries = options.remembered.sorted { $0.key < $1.key }
        return JSON.object(entries.map { ($0.key, .string($0.value)) }).text
    }
}
