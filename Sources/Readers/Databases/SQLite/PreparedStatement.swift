import CSQLite
import Support

/// One SQL statement, compiled. It keeps its connection open, and can be run again with `bind`.
package final class PreparedStatement {
    private static var cellsPerBatch: Int { 8192 }

    private let connection: Connection
    private let handle: OpaquePointer
    package let columnNames: [String]

    /// Throws unless `sql` is exactly one statement.
    package init(_ sql: String, on connection: Connection) throws {
        let handle = try Self.compile(sql, on: connection)
        self.connection = connection
        self.handle = handle
        columnNames = (0..<sqlite3_column_count(handle)).map { column in
            sqlite3_column_name(handle, column).map(String.init(cString:)) ?? ""
        }
    }

    deinit {
        sqlite3_finalize(handle)
    }

    /// SQLite compiles the first statement and ignores the rest, so the rest is compiled too, to
    /// see that it holds only comments and white space.
    private static func compile(_ sql: String, on connection: Connection) throws -> OpaquePointer {
        try sql.withCString { text in
            var first: OpaquePointer?
            var rest: UnsafePointer<CChar>?
            guard sqlite3_prepare_v2(connection.handle, text, -1, &first, &rest) == SQLITE_OK else {
                throw connection.lastError
            }
            var second: OpaquePointer?
            let status = sqlite3_prepare_v2(connection.handle, rest, -1, &second, nil)
            if let first, status == SQLITE_OK, second == nil { return first }
            sqlite3_finalize(first)
            sqlite3_finalize(second)
            throw SQLiteError(code: SQLITE_ERROR, message: "write one statement")
        }
    }

    /// SQLite takes a parameter that was given no value for NULL.
    package var hasParameters: Bool { sqlite3_bind_parameter_count(handle) > 0 }
    /// SQLite counts `BEGIN` and `ATTACH` as reading too, but they give no columns.
    package var onlyReads: Bool { sqlite3_stmt_readonly(handle) != 0 && !columnNames.isEmpty }

    /// Starts the statement afresh with these values.
    package func bind(_ values: [SQLValue]) throws {
        sqlite3_reset(handle)
        for (offset, value) in values.enumerated() {
            let index = Int32(offset + 1)
            let code =
                switch value {
                case .integer(let number?): sqlite3_bind_int64(handle, index, Int64(number))
                case .text(let text?):
                    csqlite_bind_copy(handle, index, text, Int32(clamping: text.utf8.count))
                case .integer(nil), .text(nil): sqlite3_bind_null(handle, index)
                }
            guard code == SQLITE_OK else { throw connection.lastError }
        }
    }

    /// Runs a statement that gives no rows, with the batch's cells as its values.
    package func run(with batch: CellBatch) throws {
        sqlite3_reset(handle)
        // SQLite is lent the texts, and must not keep them. This also makes every value NULL for
        // the next run.
        defer { sqlite3_clear_bindings(handle) }
        var index: Int32 = 0
        try batch.bytes.withUnsafeBufferPointer { bytes in
            try batch.forEachCell(withTextIn: bytes) { cell, text in
                index += 1
                guard bind(cell, text: text, at: index) == SQLITE_OK else {
                    throw connection.lastError
                }
            }
            try step()
        }
    }

    private func bind(_ cell: CellBatch.Cell, text: UnsafeBufferPointer<UInt8>, at index: Int32)
        -> Int32
    {
        switch cell {
        case .null: SQLITE_OK
        case .integer(let number): sqlite3_bind_int64(handle, index, Int64(number))
        case .real(let number): sqlite3_bind_double(handle, index, number)
        case .text, .binary:
            sqlite3_bind_text(handle, index, text.baseAddress, Int32(clamping: text.count), nil)
        }
    }

    /// Moves to the next row. False after the last.
    @discardableResult
    package func step() throws -> Bool {
        switch sqlite3_step(handle) {
        case SQLITE_ROW: true
        case SQLITE_DONE: false
        default: throw connection.lastError
        }
    }

    /// A value of the current row, or 0 for NULL.
    package func integer(_ column: Int) -> Int { Int(sqlite3_column_int64(handle, Int32(column))) }

    /// A value of the current row, or nil for NULL.
    package func text(_ column: Int) -> String? {
        guard let start = sqlite3_column_text(handle, Int32(column)) else { return nil }
        let count = Int(sqlite3_column_bytes(handle, Int32(column)))
        return String(decoding: UnsafeBufferPointer(start: start, count: count), as: UTF8.self)
    }

    /// Reads every row into columns. A column's declared type does not bind its values, so each
    /// cell keeps its own. Throws past the limit of rows.
    package func readColumns(startingWithKey: Bool = false) throws -> [RawColumn] {
        var columns = columnNames.map(RawColumn.init)
        if startingWithKey { columns[0].holdsKeys = true }
        // SQLite takes about as long to find the cells as the columns do to take them in.
        let assistant = Assistant(consume columns)
        let width = max(1, columnNames.count)
        let rowsPerBatch = max(1, Self.cellsPerBatch / width)
        var room = [CellBatch.Cell](repeating: .null, count: rowsPerBatch * width)
        var count = 0
        while true {
            let batch = try readBatch(in: &room)
            let rowCount = batch.cells.count / width
            count += rowCount
            guard count <= connection.mostRows else {
                throw Diagnostic(
                    "the database gives more rows than the limit of \(connection.mostRows.withSeparators)",
                    hint: connection.mostRows < Limits.rows
                        ? "does a view or a query never end?" : nil)
            }
            guard rowCount == rowsPerBatch else {
                return try assistant.finish { batch.append(to: &$0) }
            }
            assistant.hand { batch.append(to: &$0) }
        }
    }

    /// As many rows as `room` holds. The cells gather there and are copied at once, since each write
    /// to memory that the other core has just read would wait for it.
    private func readBatch(in room: inout [CellBatch.Cell]) throws -> CellBatch {
        let width = Int32(columnNames.count)
        var texts = ByteWriter()
        let cells = try room.withUnsafeMutableBufferPointer { room in
            var count = 0
            while count < room.count, try step() {
                for column in 0..<width {
                    room[count] = cell(column, addingTextTo: &texts)
                    count += 1
                }
            }
            return Array(UnsafeBufferPointer(rebasing: room[..<count]))
        }
        return CellBatch(cells: cells, bytes: texts.bytes())
    }

    @inline(__always)
    private func cell(_ column: Int32, addingTextTo texts: inout ByteWriter) -> CellBatch.Cell {
        let value = sqlite3_column_value(handle, column)
        switch sqlite3_value_type(value) {
        case SQLITE_INTEGER:
            return .integer(Int(sqlite3_value_int64(value)))
        case SQLITE_FLOAT:
            return .real(sqlite3_value_double(value))
        case SQLITE_TEXT:
            let start = sqlite3_value_text(value)
            let count = start == nil ? 0 : Int(sqlite3_value_bytes(value))
            texts.append(UnsafeBufferPointer(start: start, count: count))
            return .text(length: count)
        case SQLITE_BLOB:
            let text = Self.text(ofBlob: value)
            texts.append(text)
            return .binary(length: text.utf8.count)
        default:
            return .null
        }
    }

    /// A blob's text if it holds text. Otherwise its start in hexadecimal, which is all of a UUID.
    private static func text(ofBlob value: OpaquePointer?) -> String {
        let start = sqlite3_value_blob(value)
        let count = start == nil ? 0 : Int(sqlite3_value_bytes(value))
        let bytes = UnsafeRawBufferPointer(start: start, count: count)
        if !bytes.contains(0), let text = String(validating: bytes, as: UTF8.self) { return text }
        let uuidLength = 16
        return bytes.prefix(uuidLength).hexadecimal
    }
}
