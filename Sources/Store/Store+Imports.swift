import Readers
import Support

extension Store {
    package struct ImportRecord: Sendable {
        package let id: Int
        package let day: String
        package let account: String
        package let files: String
        package let rowsRead: Int
        package let rowsAdded: Int
    }

    /// The options of an account's last import.
    package func options(ofAccount name: String) throws -> [String: String] {
        let rows = try connection.rows(
            "SELECT key, value FROM accounts, json_each(options) WHERE name = ?", .text(name))
        return Dictionary(rows.map { ($0[0] ?? "", $0[1] ?? "") }) { $1 }
    }

    package func accountNames() throws -> [String] {
        try connection.values("SELECT name FROM accounts ORDER BY id")
    }

    package func imports() throws -> [ImportRecord] {
        try connection.rows(
            "SELECT id, date, account, files, rows_read, rows_added FROM imports ORDER BY id"
        ).map {
            cells in
            let numbers = cells.map { $0.flatMap { Int($0) } ?? 0 }
            return ImportRecord(
                id: numbers[0], day: cells[1] ?? "", account: cells[2] ?? "", files: cells[3] ?? "",
                rowsRead: numbers[4], rowsAdded: numbers[5])
        }
    }

    /// Takes an import back. Rows that another import also held stay. Returns how many went, how many stay, and
    /// the imports that hold those.
    /// Throws, naming them, if rows that would go have been edited, unless `losesEdits` is set.
    package func undo(import id: Int, losesEdits: Bool) throws -> (
        removed: Int, kept: Int, holders: [String]
    ) {
        guard try imports().contains(where: { $0.id == id }) else {
            throw Diagnostic(
                "there is no import \(id)", hint: "expense-site import --list shows them")
        }
        try connection.execute("CREATE TEMP TABLE going (id INTEGER PRIMARY KEY)")
        for table in ["expenses", "deleted_rows"] {
            try connection.run(
                "INSERT OR IGNORE INTO going SELECT t.id FROM import_rows JOIN \(table) t ON t.id BETWEEN first_id AND last_id WHERE import = ?",
                .integer(id))
        }
        let present = "SELECT count(*) FROM going JOIN expenses USING (id)"
        let held = try connection.integer(present)
        let holders = try connection.values(
            "SELECT DISTINCT import FROM import_rows JOIN going g ON g.id BETWEEN first_id AND last_id WHERE import <> ? ORDER BY 1",
            .integer(id))
        try connection.run(
            "DELETE FROM going WHERE id IN (SELECT g.id FROM import_rows JOIN going g ON g.id BETWEEN first_id AND last_id WHERE import <> ?)",
            .integer(id))
        let edited = try connection.rows(
            "SELECT id, date, name, edited FROM expenses JOIN going USING (id) WHERE edited NOTNULL"
        )
        guard edited.isEmpty || losesEdits else {
            let lines = edited.prefix(20).map {
                "  id \($0[0] ?? ""), \($0[1] ?? ""), \(($0[2] ?? "").quoted): \($0[3] ?? "")"
            }
            throw Diagnostic(
                "undoing import \(id) would lose your edits to \(edited.count.counted("row"))",
                hint: (lines + ["nothing was changed; add --force to undo it all the same"]).joined(
                    separator: "\n"))
        }
        let removed = try connection.integer(present)
        try connection.execute(
            "DELETE FROM expenses WHERE id IN going; DELETE FROM deleted_rows WHERE id IN going; DROP TABLE going"
        )
        try connection.run("DELETE FROM import_rows WHERE import = ?", .integer(id))
        try connection.run("DELETE FROM imports WHERE id = ?", .integer(id))
        // What an account remembers may be the very mistake that is being taken back.
        try connection.execute(
            """
            DELETE FROM accounts WHERE name NOT IN (SELECT account FROM imports);
            UPDATE accounts SET options = (SELECT options FROM imports WHERE account = accounts.name ORDER BY id DESC LIMIT 1)
            """)
        return (removed, held - removed, holders)
    }
}
