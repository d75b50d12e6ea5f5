import Readers
import Support

/// Adds rows to a table, many to a statement, which takes SQLite half the time.
final class BatchInsert {
    /// What one statement takes.
    private struct Shape: Hashable {
        /// The positions of those that have had a value. About half never do, and cost no time.
        let columns: [Int]
        let rowCount: Int
    }

    private typealias Batch = (shape: Shape, cells: CellBatch)

    /// As many as every SQLite allows a statement.
    private static let mostValues = 999
    private static let batchesPerStep = 16

    private let table: String
    private let columns: [String]
    private let connection: Connection
    private var statements: [Shape: PreparedStatement] = [:]

    /// No column has a default but NULL, unless every row has a value in it.
    init(into table: String, columns: [String], on connection: Connection) {
        self.table = table
        self.columns = columns
        self.connection = connection
    }

    /// `addValues` appends one value for each column. SQLite stores them on another core meanwhile.
    func run(count: Int, addValues: (_ index: Int, inout [SQLValue]) -> Void) throws {
        let rowsPerBatch = Self.mostValues / columns.count
        let assistant = Assistant(self)
        var isUsed = columns.map { _ in false }
        var values: [SQLValue] = []
        var batches: [Batch] = []
        for start in stride(from: 0, to: count, by: rowsPerBatch) {
            if batches.count == Self.batchesPerStep {
                assistant.hand { [batches] in try $0.store(batches) }
                batches = []
            }
            let rows = start..<min(start + rowsPerBatch, count)
            values.removeAll(keepingCapacity: true)
            for index in rows { addValues(index, &values) }

            // A column stays once it was used, so that there are few shapes.
            for column in columns.indices where !isUsed[column] {
                isUsed[column] = stride(from: column, to: values.count, by: columns.count)
                    .contains { !values[$0].isNull }
            }
            let shape = Shape(columns: columns.indices.filter { isUsed[$0] }, rowCount: rows.count)
            batches.append((shape, CellBatch(values, width: columns.count, keeping: shape.columns)))
        }
        try assistant.finish { [batches] in try $0.store(batches) }
    }

    private func store(_ batches: [Batch]) throws {
        for (shape, cells) in batches { try statement(for: shape).run(with: cells) }
    }

    private func statement(for shape: Shape) throws -> PreparedStatement {
        if let known = statements[shape] { return known }
        let names = shape.columns.map { columns[$0] }.joined(separator: ", ")
        let marks = shape.columns.map { _ in "?" }.joined(separator: ", ")
        let rows = repeatElement("(\(marks))", count: shape.rowCount).joined(separator: ", ")
        // A failure ends the whole transaction, so SQLite need not prepare to undo the one statement.
        // But the clause would override those in a user's own triggers.
        let triggers = try connection.values(
            "SELECT name FROM sqlite_master WHERE type = 'trigger'")
        let insert = triggers.isEmpty ? "INSERT OR FAIL" : "INSERT"
        let statement = try PreparedStatement(
            "\(insert) INTO \(table) (\(names)) VALUES \(rows)", on: connection)
        statements[shape] = statement
        return statement
    }
}
