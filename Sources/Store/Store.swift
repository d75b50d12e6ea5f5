import Foundation
import Ledger
import Readers
import Support

/// The product's own store, open for one transaction.
package final class Store {
    let connection: Connection
    /// By the number of rows that each takes.
    private var insertions: [Int: PreparedStatement] = [:]

    private static let rowsPerStatement = 60
    private static let columns = [
        "date", "amount", "currency", "original_amount", "original_currency", "name", "category",
        "notes",
        "is_business",
        "account", "tags", "kind", "edited",
    ]

    private init(_ connection: Connection) {
        self.connection = connection
    }

    /// Runs `work` as one transaction, making the store first if it is missing. Nothing is kept if `work` throws or
    /// `isTrial` is set. Throws, before opening it for writing, if the file is any other kind of database.
    package static func change<Result>(
        _ path: Path, named name: String, isTrial: Bool = false, _ work: (Store) throws -> Result
    )
        throws -> Result
    {
        if path.exists { try checkIsOurs(path, named: name) }
        if isTrial, !path.exists {
            return try Path.withTemporaryFolder { try change($0 / path.name, named: name, work) }
        }
        return try DatabaseFile.explainingErrors(of: name) {
            if !path.exists {
                try path.parent.createFolder()
                // For the owner's eyes only. If another command made it just now, that one serves.
                do { try path.create([], permissions: 0o600) } catch {
                    if !path.exists { throw error }
                }
            }
            let connection = try Connection(path, access: .write)
            try connection.execute("PRAGMA busy_timeout = 60000; BEGIN IMMEDIATE")
            if try connection.integer("SELECT count(*) FROM sqlite_master") == 0 {
                try connection.execute(StoreFormat.creation)
            }
            let result = try work(Store(connection))
            try connection.execute(isTrial ? "ROLLBACK" : "COMMIT")
            return result
        }
    }

    private static func checkIsOurs(_ path: Path, named name: String) throws {
        let isOurs = try DatabaseFile.open(path, named: name) { file in
            try file == path
                && Snapshot(of: file).read { connection in
                    try StoreFormat.recognises(Schema(connection), in: connection)
                        || connection.integer("SELECT count(*) FROM sqlite_master")
                            + connection.integer("PRAGMA application_id") == 0
                }
        }
        guard isOurs else {
            throw Diagnostic(
                "\(name) is not expense-site's own store, and other databases are only ever read",
                hint: "name a new file with --database FILE")
        }
    }

    /// The currency that most rows are in.
    package func commonestCurrency() throws -> Currency? {
        try connection.values(
            "SELECT currency FROM expenses GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT 1"
        ).first
            .flatMap(Currency.init)
    }

    /// Returns the new row's id, which no row has had before.
    @discardableResult
    package func insert(_ row: StoredRow) throws -> Int {
        try insert([row]) { _ in nil }.lowerBound
    }

    /// Returns the rows' ids, which are consecutive. Many rows to a statement take SQLite half the time.
    func insert(_ rows: [StoredRow], origin: (_ index: Int) -> (account: Int, key: StatementKey)?)
        throws -> Range<Int>
    {
        var values: [SQLValue] = []
        for start in stride(from: 0, to: rows.count, by: Self.rowsPerStatement) {
            let batch = start..<min(start + Self.rowsPerStatement, rows.count)
            values.removeAll(keepingCapacity: true)
            for index in batch {
                values += Self.values(of: rows[index])
                values.append(
                    .text(rows[index].extras.isEmpty ? nil : Self.json(rows[index].extras)))
                values.append(.integer(origin(index)?.account))
                values.append(.integer(origin(index)?.key))
            }
            let statement = try insertion(of: batch.count)
            try statement.bind(values)
            try statement.step()
        }
        return connection.lastInsertedID + 1 - rows.count..<connection.lastInsertedID + 1
    }

    private func insertion(of count: Int) throws -> PreparedStatement {
        if let known = insertions[count] { return known }
        let names = Self.columns + ["extra", "statement_account", "statement_key"]
        let row = "(" + names.map { _ in "?" }.joined(separator: ", ") + ")"
        let rows = Array(repeating: row, count: count).joined(separator: ", ")
        let statement = try PreparedStatement(
            "INSERT INTO expenses (\(names.joined(separator: ", "))) VALUES \(rows)", on: connection
        )
        insertions[count] = statement
        return statement
    }

    /// Throws if there is no such row.
    package func row(_ id: Int) throws -> StoredRow {
        let sql =
            "SELECT \(Self.columns.joined(separator: ", ")), statement_key FROM expenses WHERE id = ?"
        guard let cells = try connection.rows(sql, .integer(id)).first else {
            throw Diagnostic(
                "there is no row with id \(id)", hint: "expense-site query --kind all lists the ids"
            )
        }
        guard let day = cells[0].flatMap(Day.init(yearFirst:)),
            let amount = cells[1].flatMap({ Int($0) }),
            let currency = cells[2].flatMap(Currency.init)
        else {
            throw Diagnostic(
                "row \(id) has no readable date, amount or currency",
                hint: "mend it with the sqlite3 program")
        }
        var row = StoredRow(day: day, amount: amount, currency: currency, name: cells[5])
        if let paid = cells[3].flatMap({ Int($0) }), let paidIn = cells[4].flatMap(Currency.init) {
            row.original = (paid, paidIn)
        }
        row.category = cells[6]
        row.notes = cells[7]
        row.isBusiness = cells[8] == "1"
        row.account = cells[9]
        row.tags = CellWords.tags(cells[10] ?? "")
        row.kind = cells[11].flatMap(Kind.init)
        row.isImported = cells[13] != nil
        row.pinned = Set(CellWords.tags(cells[12] ?? "").map(Field.init(name:)))
        return row
    }

    package func update(_ id: Int, to row: StoredRow) throws {
        let statement = try PreparedStatement(
            "UPDATE expenses SET \(Self.columns.map { "\($0) = ?" }.joined(separator: ", ")) WHERE id = ?",
            on: connection)
        try statement.bind(Self.values(of: row) + [.integer(id)])
        try statement.step()
    }

    /// Removes a row. If it was imported, its fingerprint stays so that the next import does not bring it back.
    package func delete(_ id: Int) throws {
        try connection.run(
            "INSERT INTO deleted_rows SELECT id, statement_account, statement_key FROM expenses WHERE id = ? AND statement_key NOTNULL",
            .integer(id))
        try connection.run("DELETE FROM expenses WHERE id = ?", .integer(id))
    }

    static func json(_ entries: [(String, String)]) -> String {
        JSON.object(entries.map { ($0, .string($1)) }).text
    }

    private static func values(of row: StoredRow) -> [SQLValue] {
        func list(_ items: [String]) -> SQLValue {
            .text(items.isEmpty ? nil : items.joined(separator: ","))
        }
        return [
            .text(row.day.iso), .integer(row.amount), .text(row.currency.code),
            .integer(row.original?.amount),
            .text(row.original?.currency.code), .text(row.name), .text(row.category),
            .text(row.notes),
            .integer(row.isBusiness ? 1 : 0), .text(row.account), list(row.tags),
            .text(row.kind?.rawValue),
            list(row.pinned.map(\.name).sorted()),
        ]
    }
}
