import Readers

/// Adds rows to a table, many to a statement, which takes SQLite half the time.
final class BatchInsert {
    /// As many as every SQLite allows a statement.
    private static let mostValues = 999

    private let table: String
    private let columns: [String]
    private let connection: Connection
    private var statementsByRowCount: [Int: PreparedStatement] = [:]

    init(into table: String, columns: [String], on connection: Connection) {
        self.table = table
        self.columns = columns
        self.connection = connection
    }

    /// `addValues` appends one value for each column.
    func run(count: Int, addValues: (_ index: Int, inout [SQLValue]) -> Void) throws {
        let rowsPerStatement = Self.mostValues / columns.count
        var values: [SQLValue] = []
        for start in stride(from: 0, to: count, by: rowsPerStatement) {
            let batch = start..<min(start + rowsPerStatement, count)
            values.removeAll(keepingCapacity: true)
            for index in batch { addValues(index, &values) }
            let statement = try statement(forRowCount: batch.count)
            try statement.bind(values)
            try statement.step()
        }
    }

    private func statement(forRowCount count: Int) throws -> PreparedStatement {
        if let known = statementsByRowCount[count] { return known }
        let names = columns.joined(separator: ", ")
        let marks = repeatElement("?", count: columns.count).joined(separator: ", ")
        let rows = repeatElement("(\(marks))", count: count).joined(separator: ", ")
        let statement = try PreparedStatement(
            "INSERT INTO \(table) (\(names)) VALUES \(rows)", on: connection)
        statementsByRowCount[count] = statement
        return statement
    }
}
