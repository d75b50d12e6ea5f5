import Readers
import Support

/// Adds rows to `expenses`.
struct RowInserter {
    private let connection: Connection
    private let batch: BatchInsert

    init(on connection: Connection) {
        self.connection = connection
        let columns =
            RowColumn.all.map(\.rawValue) + ["extra", "statement_account", "statement_key"]
        batch = BatchInsert(into: "expenses", columns: columns, on: connection)
    }

    /// Returns the rows' ids, which are consecutive. `accountID` is the account that they were
    /// imported into, and nil for rows that were typed in.
    func insert(
        count: Int, into accountID: Int?, row: (_ index: Int) -> StoredRow
    ) throws -> Range<Int> {
        let columns = RowColumn.all
        try batch.run(count: count) { index, values in
            let row = row(index)
            for column in columns { values.append(column.value(in: row)) }
            values.append(.text(Self.extraJSON(of: row)))
            values.append(.integer(accountID))
            values.append(.integer(accountID == nil ? nil : StatementKey(of: row).stored))
        }
        let nextID = connection.lastInsertedID + 1
        return (nextID - count)..<nextID
    }

    private static func extraJSON(of row: StoredRow) -> String? {
        guard !row.extras.isEmpty else { return nil }
        return JSON.object(row.extras.map { ($0.field, .string($0.value)) }).text
    }
}
