import Readers
import Support

/// Adds rows to a table, many to a statement, which takes SQLite half the time.
final class BatchInsert {
    /// As many as every SQLite allows a statement.
    private static let mostValues = 999
    private static let statementsPerStep = 16

    private let table: String
    private let columns: [String]
    private let connection: Connection
    private var statementsByRowCount: [Int: PreparedStatement] = [:]

    init(into table: String, columns: [String], on connection: Connection) {
        self.table = table
        self.columns = columns
        self.connection = connection
    }

    /// `addValues` appends one value for each column. SQLite stores them on another core meanwhile.
    func run(count: Int, addValues: (_ index: Int, inout [SQLValue]) -> Void) throws {
        let rowsPerStatement = Self.mostValues / columns.count
        let assistant = Assistant(self)
        var values: [SQLValue] = []
        var batches: [(cells: CellBatch, rowCount: Int)] = []
        func takeStep() -> Assistant<BatchInsert>.Step {
            defer { batches = [] }
            return { [batches] insert in
                for (cells, rowCount) in batches {
                    try insert.statement(forRowCount: rowCount).run(with: cells)
                }
            }
        }
        for start in stride(from: 0, to: count, by: rowsPerStatement) {
            if batches.count == Self.statementsPerStep { assistant.hand(takeStep()) }
            let rows = start..<min(start + rowsPerStatement, count)
            values.removeAll(keepingCapacity: true)
            for index in rows { addValues(index, &values) }
            batches.append((CellBatch(values), rows.count))
        }
        try assistant.finish(with: takeStep())
    }

    private func statement(forRowCount count: Int) throws -> PreparedStatement {
        if let known = statementsByRowCount[count] { return known }
        let names = columns.joined(separator: ", ")
        let marks = repeatElement("?", count: columns.count).joined(separator: ", ")
        let rows = repeatElement("(\(marks))", count: count).joined(separator: ", ")
        // A failure ends the whole transaction, so SQLite need not prepare to undo the one statement.
        let statement = try PreparedStatement(
            "INSERT OR FAIL INTO \(table) (\(names)) VALUES \(rows)", on: connection)
        statementsByRowCount[count] = statement
        return statement
    }
}
