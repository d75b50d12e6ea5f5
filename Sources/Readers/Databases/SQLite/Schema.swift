/// The tables and views of a database, with their columns.
package struct Schema {
    package struct Table {
        let name: String
        let isView: Bool
        let columns: [(name: String, type: String)]

        var columnNames: [String] { columns.map(\.name) }

        func has(_ column: String) -> Bool {
            columns.contains { $0.name.lowercased() == column.lowercased() }
        }
    }

    let tables: [Table]

    package init(_ connection: Connection) throws {
        let listing = """
            SELECT name, type FROM sqlite_master WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*' ORDER BY name
            """
        tables = try connection.rows(listing).compactMap { row in
            guard let name = row[0] else { return nil }
            let columns: [[String?]]
            do {
                columns = try connection.rows(
                    "SELECT name, type FROM pragma_table_xinfo(?) WHERE hidden <> 1", .text(name))
            } catch let error as SQLiteError where !error.isDamage {
                // A view or virtual table that needs its app's own functions cannot be read, and need not be.
                return nil
            }
            return Table(
                name: name, isView: row[1] == "view",
                columns: columns.map { ($0[0] ?? "", $0[1] ?? "") })
        }
    }

    package subscript(name: String) -> Table? {
        tables.first { $0.name.lowercased() == name.lowercased() }
    }

    package func has(_ names: String...) -> Bool { names.allSatisfy { self[$0] != nil } }

    /// `alias.column` if the table has the column, else `fallback`: for columns that only some versions have.
    package func column(
        _ column: String, of table: String, as alias: String, else fallback: String = "NULL"
    ) -> String {
        self[table]?.has(column) == true ? "\(alias).\(column)" : fallback
    }
}
