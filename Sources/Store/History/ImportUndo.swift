import Readers
import Support

/// The steps of taking one import back. They share the temporary table `going`, which holds the ids
/// of the rows to remove.
struct ImportUndo {
    private static let mostEditsListed = 20
    /// Each bank row of an id in `going`, with its import.
    private static let holdings =
        "bank_rows JOIN going ON going.id = expense JOIN downloads ON downloads.id = download"

    let number: Int
    let store: Store

    private var connection: Connection { store.connection }

    func run(mayLoseEdits: Bool) throws -> UndoOutcome {
        let withdrawals = Withdrawals(in: connection)
        try markHeldRows()
        let heldCount = try countMarkedRows()
        let otherHolders = try spareRowsOfOtherImports()
        let removedCount = try countMarkedRows()
        try withdrawals.suspend()
        if !mayLoseEdits { try checkNoMarkedRowIsEdited() }
        try removeMarkedRows()
        let changedCount = try RowSuccession(leaving: number, store: store).run()
        try forgetImport()
        try withdrawals.apply()
        return UndoOutcome(
            removedCount: removedCount, keptCount: heldCount - removedCount,
            changedCount: changedCount,
            otherHolders: otherHolders)
    }

    /// Deleted rows are marked too, so that a later import can bring them in afresh.
    private func markHeldRows() throws {
        try connection.execute("CREATE TEMP TABLE going (id INTEGER PRIMARY KEY)")
        try connection.run(
            """
            INSERT OR IGNORE INTO going
            SELECT expense FROM bank_rows JOIN downloads ON downloads.id = download WHERE import = ?
            """, .integer(number))
    }

    /// Leaves out those that the owner has deleted.
    private func countMarkedRows() throws -> Int {
        try connection.integer("SELECT count(*) FROM going JOIN expenses USING (id)")
    }

    /// Returns the numbers of the imports that hold any.
    private func spareRowsOfOtherImports() throws -> [Int] {
        let holders = try connection.records(
            "SELECT DISTINCT import FROM \(Self.holdings) WHERE import <> ? ORDER BY 1",
            .integer(number))
        try connection.run(
            """
            DELETE FROM going
            WHERE id IN (SELECT going.id FROM \(Self.holdings) WHERE import <> ?)
            """, .integer(number))
        return holders.compactMap { $0.integer("import") }
    }

    private func checkNoMarkedRowIsEdited() throws {
        let edited = try connection.records(
            """
            SELECT id, date, name, edited FROM expenses JOIN going USING (id)
            WHERE edited NOTNULL
            """)
        guard !edited.isEmpty else { return }
        var lines = edited.prefix(Self.mostEditsListed).map { record in
            func cell(_ column: String) -> String { record.text(column) ?? "" }
            return "  id \(cell("id")), \(cell("date")), \(cell("name").quoted): \(cell("edited"))"
        }
        lines.append("nothing was changed; add --force to undo it all the same")
        throw Diagnostic(
            "undoing import \(number) would lose your edits to \(edited.count.counted("row"))",
            hint: lines.joined(separator: "\n"))
    }

    private func removeMarkedRows() throws {
        try connection.execute(
            """
            DELETE FROM expenses WHERE id IN going;
            DELETE FROM deleted_rows WHERE id IN going;
            DELETE FROM splits WHERE expense IN going;
            DROP TABLE going
            """)
    }

    private func forgetImport() throws {
        for table in ["bank_rows", "balances", "possible_doubles"] {
            try connection.run(
                "DELETE FROM \(table) WHERE download IN (SELECT id FROM downloads WHERE import = ?)",
                .integer(number))
        }
        try connection.run("DELETE FROM downloads WHERE import = ?", .integer(number))
        try connection.run("DELETE FROM imports WHERE id = ?", .integer(number))
        // What an account remembers may be the very mistake that is being taken back.
        try connection.execute(
            """
            DELETE FROM accounts WHERE name NOT IN (SELECT account FROM imports);
            UPDATE accounts SET options = (
                SELECT options FROM imports WHERE account = accounts.name ORDER BY id DESC LIMIT 1
            )
            """)
    }
}
