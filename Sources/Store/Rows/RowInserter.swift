import Readers
import Support

/// Adds rows to `expenses`, many to a statement, which takes SQLite half the time.
final class RowInserter {
    /// What a later import knows a statement's rows by.
    struct Origin {
        let accountID: Int
        /// One for each row.
        let keys: [StatementKey]
    }

    /// With 16 columns, this stays below the 999 values that every SQLite allows a statement.
    private static let rowsPerStatement = 60
    private static let columnNames =
        RowColumn.all.map(\.rawValue) + ["extra", "statement_account", "statement_key"]

    private let connection: Connection
    private var statementsByRowCount: [Int: PreparedStatement] = [:]

    init(on connection: Connection) {
        self.connection = connection
    }

    /// Returns the rows' ids, which are consecutive. Rows that were typed in have no `origin`.
    func insert(_ rows: [StoredRow], from origin: Origin?) throws -> Range<Int> {
        let columns = RowColumn.all
        var values: [SQLValue] = []
        for start in stride(from: 0, to: rows.count, by: Self.rowsPerStatement) {
            let batch = start..<min(start + Self.rowsPerStatement, rows.count)
            values.removeAll(keepingCapacity: true)
            for index in batch {
                let row = rows[index]
                for column in columns {
                    values.append(column.value(in: row))
                }
                values.append(.text(Self.extraJSON(of: row)))
                values.append(.integer(origin?.accountID))
                values.append(.integer(origin?.keys[index].stored))
            }
            let statement = try statement(forRowCount: batch.count)
            try statement.bind(values)
            try statement.step()
        }
        let nextID = connection.lastInsertedID + 1
        return (nextID - rows.count)..<nextID
    }

    private func statement(forRowCount count: Int) throws -> PreparedStatement {
        if let known = statementsByRowCount[count] { return known }
        let names = Self.columnNames.joined(separator: ", ")
        let marks = repeatElement("?", count: Self.columnNames.count).joined(separator: ", ")
        let rows = repeatElement("(\(marks))", count: count).joined(separator: ", ")
        let statement = try PreparedStatement(
            "INSERT INTO expenses (\(names)) VALUES \(rows)", on: connection)
        statementsByRowCount[count] = statement
        return statement
    }

    private static func extraJSON(of row: StoredRow) -> String? {
        guard !row.extras.isEmpty else { return nil }
        return JSON.object(row.extras.map { ($0.field, .string($0.value)) }).text
    }
}
