import Readers
import Support

/// Adds rows to `expenses`.
struct RowInserter {
    /// The account that a statement's rows were imported into.
    struct Origin {
        let accountID: Int
        /// One for each row.
        let keys: [StatementKey]
    }

    private let connection: Connection
    private let batch: BatchInsert

    init(on connection: Connection) {
        self.connection = connection
        let columns =
            RowColumn.all.map(\.rawValue) + ["extra", "statement_account", "statement_key"]
        batch = BatchInsert(into: "expenses", columns: columns, on: connection)
    }

    /// Returns the rows' ids, which are consecutive. Rows that were typed in have no `origin`.
    func insert(_ rows: [StoredRow], from origin: Origin?) throws -> Range<Int> {
        let columns = RowColumn.all
        try batch.run(count: rows.count) { index, values in
            let row = rows[index]
            for column in columns { values.append(column.value(in: row)) }
            values.append(.text(Self.extraJSON(of: row)))
            values.append(.integer(origin?.accountID))
            values.append(.integer(origin?.keys[index].stored))
        }
        let nextID = connection.lastInsertedID + 1
        return (nextID - rows.count)..<nextID
    }

    private static func extraJSON(of row: StoredRow) -> String? {
        guard !row.extras.isEmpty else { return nil }
        return JSON.object(row.extras.map { ($0.field, .string($0.value)) }).text
    }
}
