import Ledger
import Readers
import Support

/// The product's own database, open for one transaction. `change` is the only way to get one.
package final class Store {
    /// How long a command waits for another one's transaction, which may be a large import.
    private static let patienceInMilliseconds = 60_000

    let connection: Connection
    let inserter: RowInserter

    private init(_ connection: Connection) {
        self.connection = connection
        inserter = RowInserter(on: connection)
    }

    /// Runs `work` as one transaction, making the store if it is missing and upgrading it if it is
    /// of an earlier format. Messages call the file `name`.
    ///
    /// Nothing is kept if `work` throws or `isTrial` is set. If the file is any other kind of
    /// database, this throws before it has opened it for writing.
    package static func change<Result>(
        _ path: Path, named name: String, isTrial: Bool = false, _ work: (Store) throws -> Result
    ) throws -> Result {
        if !path.exists {
            let result = try StoreFile.start(path, isKept: !isTrial) { draft in
                try transaction(on: draft, named: name, isTrial: isTrial, isDraft: true, work)
            }
            if let result { return result }
        }
        try StoreFile.checkIsOurs(path, named: name)
        return try transaction(on: path, named: name, isTrial: isTrial, work)
    }

    private static func transaction<Result>(
        on path: Path, named name: String, isTrial: Bool, isDraft: Bool = false,
        _ work: (Store) throws -> Result
    ) throws -> Result {
        try DatabaseFile.explainingErrors(of: name) {
            let connection = try Connection(path, access: .write)
            try connection.execute("PRAGMA busy_timeout = \(patienceInMilliseconds)")
            // A draft waits for the disk when it is moved into place. Larger pages take fewer writes.
            if isDraft {
                try connection.execute("PRAGMA synchronous = OFF; PRAGMA page_size = 16384")
            }
            try connection.execute("BEGIN IMMEDIATE")
            try StoreLayout.bringUpToDate(connection)
            let sizeBefore = try sumOfAmounts(in: connection)
            let result = try work(Store(connection))
            // A store that is past the limit already must still let its rows be mended.
            guard try sumOfAmounts(in: connection) <= max(sizeBefore, Double(Limits.money - 1))
            else {
                throw Diagnostic(
                    "the amounts in \(name) would add up to more than the limit of 2^53 minor units",
                    hint: "nothing was stored")
            }

            try connection.execute(isTrial ? "ROLLBACK" : "COMMIT")
            return result
        }
    }

    /// A float, which is exact up to the limit and cannot overflow beyond it.
    private static func sumOfAmounts(in connection: Connection) throws -> Double {
        let sum = try connection.values(
            "SELECT printf('%!.0f', total(abs(1.0 * amount))) FROM expenses")
        return sum.first.flatMap(Double.init) ?? 0
    }

    package var history: ImportHistory { ImportHistory(store: self) }
    package var splits: Splits { Splits(in: connection) }
    package var audit: StoreAudit { StoreAudit(connection: connection) }

    /// The currency of new rows that name none: the site's, or else that of most rows, or else USD.
    package func usualCurrency(siteCurrency: Currency?) throws -> Currency {
        if let siteCurrency { return siteCurrency }
        let commonest = try connection.values(
            "SELECT currency FROM expenses GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT 1")
        return commonest.first.flatMap(Currency.init) ?? .usd
    }

    /// Returns the new row's id, which no row has had before.
    @discardableResult
    package func insert(_ row: StoredRow) throws -> Int {
        try inserter.insert(count: 1, into: nil) { _ in row }.lowerBound
    }

    /// The row without its extra columns, which `update` leaves as they are.
    /// Throws if there is no such row, or if another program has made it unreadable.
    package func row(_ id: Int) throws -> StoredRow {
        let records = try connection.records("SELECT * FROM expenses WHERE id = ?", .integer(id))
        guard let record = records.first else {
            throw Diagnostic(
                "there is no row with id \(id)",
                hint: "expense-site query --kind all lists the ids")
        }
        guard let row = RowColumn.row(from: record) else {
            throw Diagnostic(
                "row \(id) has no readable date, amount or currency",
                hint: "mend it with the sqlite3 program")
        }
        return row
    }

    package func update(_ id: Int, to row: StoredRow) throws {
        let assignments = RowColumn.all.map { "\($0.rawValue) = ?" }.joined(separator: ", ")
        let values = RowColumn.all.map { $0.value(in: row) }
        let statement = try PreparedStatement(
            "UPDATE expenses SET \(assignments) WHERE id = ?", on: connection)
        try statement.bind(values + [.integer(id)])
        try statement.step()
    }

    /// One of a row's extra columns.
    package func extra(_ field: Field, ofID id: Int) throws -> String? {
        try connection.values(
            "SELECT json_extract(extra, ?) FROM expenses WHERE id = ?", Self.jsonPath(to: field),
            .integer(id)
        ).first
    }

    /// Sets one of a row's extra columns by hand. Nil clears it.
    package func setExtra(_ field: Field, ofID id: Int, to text: String?) throws {
        var row = try row(id)
        row.pinned.insert(field)
        try update(id, to: row)
        try connection.run(
            "UPDATE expenses SET extra = json_set(coalesce(extra, '{}'), ?, ?) WHERE id = ?",
            Self.jsonPath(to: field), .text(text), .integer(id))
    }

    static func jsonPath(to field: Field) -> SQLValue { .text("$.\"\(field.name)\"") }

    /// Splits a row, whose category then counts as set by hand. Throws unless the parts add up.
    package func split(_ id: Int, into parts: [Splits.Request]) throws {
        var row = try row(id)
        try splits.set(parts, of: row, id: id)
        row.pinned.insert(.category)
        try update(id, to: row)
    }

    func holdsRow(_ id: Int) throws -> Bool {
        try connection.integer("SELECT count(*) FROM expenses WHERE id = ?", .integer(id)) == 1
    }

    /// Removes a row. If it was imported its id stays, so that no import brings it back.
    package func delete(_ id: Int) throws {
        try connection.run(
            """
            INSERT INTO deleted_rows
            SELECT id, statement_account, statement_key FROM expenses
            WHERE id = ? AND statement_key NOTNULL
            """, .integer(id))
        try connection.run("DELETE FROM expenses WHERE id = ?", .integer(id))
        try splits.remove(id)
    }
}
