/// The tables and views of a database, with their columns. Names match in any letter case.
package struct Schema {
    struct Column {
        let name: String
        /// As it was declared, which may be empty.
        let type: String
    }

    package struct Table {
        let name: String
        let isView: Bool
        let columns: [Column]

        var columnNames: [String] { columns.map(\.name) }

        func has(_ column: String) -> Bool {
            columns.contains { $0.name.lowercased() == column.lowercased() }
        }
    }

    /// In order of name, without SQLite's own and those that cannot be read.
    let tables: [Table]

    package init(_ connection: Connection) throws {
        let listing = """
            SELECT name, type FROM sqlite_master
            WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*' ORDER BY name
            """
        tables = try connection.rows(listing).compactMap { row in
            guard let name = row[0], let columns = try Self.columns(of: name, in: connection) else {
                return nil
            }
            return Table(name: name, isView: row[1] == "view", columns: columns)
        }
    }

    /// Nil for a view or virtual table that needs its app's own functions. It cannot be read, and
    /// need not be.
    private static func columns(of table: String, in connection: Connection) throws -> [Column]? {
        let listing = "SELECT name, type FROM pragma_table_xinfo(?) WHERE hidden <> 1"
        do {
            return try connection.rows(listing, .text(table)).map { row in
                Column(name: row[0] ?? "", type: row[1] ?? "")
            }
        } catch let error as SQLiteError where !error.isDamage {
            return nil
        }
    }

    package subscript(name: String) -> Table? {
        tables.first { $0.name.lowercased() == name.lowercased() }
    }

    /// Whether it has all these tables.
    package func has(_ names: String...) -> Bool { names.allSatisfy { self[$0] != nil } }

    /// SQL for a column that only some versions have: `alias.column`, or else `fallback`.
    package func column(
        _ column: String, of table: String, as alias: String, else fallback: String = "NULL"
    ) -> String {
        self[table]?.has(column) == true ? "\(alias).\(column)" : fallback
    }
}
