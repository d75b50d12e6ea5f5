import Readers

/// A row as one download had it, before any cell was interpreted.
package struct WrittenRow: Sendable {
    package struct Cell: Sendable {
        package let heading: String
        package let text: String
    }

    package let file: String
    package let line: Int?
    package let importNumber: Int
    package let cells: [Cell]

    /// Rows from format 1, which kept no cells, are left out.
    static func all(ofID id: Int, in connection: Connection) throws -> [WrittenRow] {
        let records = try connection.records(
            """
            SELECT file, line, import, cells FROM bank_rows JOIN downloads ON downloads.id = download
            WHERE expense = ? AND cells NOTNULL ORDER BY download
            """, .integer(id))
        return try records.map { record in
            let cells = try connection.records(
                "SELECT key, value FROM json_each(?)", .text(record.text("cells")))
            return WrittenRow(
                file: record.text("file") ?? "", line: record.integer("line"),
                importNumber: record.integer("import") ?? 0,
                cells: cells.map {
                    Cell(heading: $0.text("key") ?? "", text: $0.text("value") ?? "")
                })
        }
    }
}
