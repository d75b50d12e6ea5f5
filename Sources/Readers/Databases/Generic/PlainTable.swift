import Ledger
import Support

/// A home-made table or view. A key such as `category_id` is replaced by the name it points to.
///
/// Few such tables declare their keys. So a column also counts as one if its name ends in "id", or
/// if it holds only whole numbers where a name is expected, as long as a table is named after it.
struct PlainTable {
    /// A reference that the table declares.
    private struct ForeignKey {
        let column: String?
        let targetTable: String?
        /// Nil means the primary key.
        let targetColumn: String?
    }

    private static let rolesOfNames: [ColumnRole] = [
        .category, .subcategory, .account, .name, .currency,
    ]

    let table: Schema.Table
    let schema: Schema
    let connection: Connection

    func read() throws -> DatabaseContents {
        let query = try query()
        let foreignKeys = try foreignKeys()
        let columns = try PreparedStatement(query, on: connection).readColumns().map { column in
            let declared = foreignKeys.first { $0.column == column.name }
            return try replacingKeys(in: column, declared: declared) ?? column
        }
        let title = "\(table.isView ? "view" : "table") \(table.name.quoted)"
        var contents = DatabaseContents(table: RawTable(title: title, columns: columns))
        contents.notes.source = title
        return contents
    }

    /// Columns are not named one by one, since a name that is not UTF-8 would not survive the way
    /// there and back.
    private func query() throws -> String {
        var selected = "*"
        let hasID = ColumnRole.assign(table.columnNames)[.id] != nil
        if !hasID, let key = try ownKey() { selected += ", \(key) AS id" }
        return "SELECT \(selected) FROM \(table.name.sqlName)"
    }

    /// The primary key if that is one column, or the rowid if there is none. A view has neither.
    private func ownKey() throws -> String? {
        let primary = try primaryKey(of: table)
        if primary.count == 1 { return primary[0].sqlName }
        return primary.isEmpty && !table.isView ? "rowid" : nil
    }

    private func primaryKey(of table: Schema.Table) throws -> [String] {
        let listing = "SELECT name FROM pragma_table_info(?) WHERE pk > 0"
        return try connection.values(listing, .text(table.name))
    }

    private func foreignKeys() throws -> [ForeignKey] {
        let listing = #"SELECT "from", "table", "to" FROM pragma_foreign_key_list(?)"#
        return try connection.rows(listing, .text(table.name)).map { row in
            ForeignKey(column: row[0], targetTable: row[1], targetColumn: row[2])
        }
    }

    /// The names that a column's keys stand for, called `category` if it was `category_id`. Nil if
    /// it is no key, or no names are found.
    private func replacingKeys(in column: RawColumn, declared: ForeignKey?) throws -> RawColumn? {
        let field = Field.key(column.name)
        let isNamedAsKey = field.hasSuffix("id")
        let subject = isNamedAsKey ? String(field.dropLast("id".count)) : field
        let role = ColumnRole.assign([subject]).keys.first
        let isNumberedName = Self.rolesOfNames.contains { $0 == role } && column.isAllIntegers
        let isKey = declared != nil || isNamedAsKey || isNumberedName
        let hasNamesBesideIt = isNamedAsKey && table.columnNames.map(Field.key).contains(subject)
        guard isKey, !subject.isEmpty, !hasNamesBesideIt else { return nil }

        let declaredTarget = declared?.targetTable.flatMap { schema[$0] }
        guard let target = declaredTarget ?? tableNamed(after: subject), target.name != table.name,
            let key = try key(of: target, referencedBy: column.name, declared: declared),
            let names = try NameTable.names(in: target, key: key, for: role, connection: connection)
        else { return nil }

        // SQLite seldom enforces keys. One that has no row is kept if it is a word, which says what
        // it means, or if it may be no key after all.
        let keepsUnlisted = !isNamedAsKey && (!column.holdsNumbers || declared == nil)
        var named = column.mapTexts { value in names[value] ?? (keepsUnlisted ? value : nil) }
        named.name = subject
        return named
    }

    /// A declared reference that names no column means the primary key. One that is only guessed
    /// likelier means a column of the usual name.
    private func key(
        of target: Schema.Table, referencedBy column: String, declared: ForeignKey?
    ) throws -> String? {
        if let named = declared?.targetColumn { return named }
        let primaryColumns = try primaryKey(of: target)
        let primary = primaryColumns.count == 1 ? primaryColumns.first : nil
        let usual = ["id", column].first(where: target.has)
        return declared == nil ? usual ?? primary : primary ?? usual
    }

    /// For the category of `bills`: `categories`, `bill_categories` or `expense_categories`.
    private func tableNamed(after subject: String) -> Schema.Table? {
        let ownSubject = NameTable.singular(Field.key(table.name))
        for wanted in [subject, ownSubject + subject, "expense" + subject] {
            let found = schema.tables.first { candidate in
                let name = Field.key(candidate.name)
                return name == wanted || NameTable.singular(name) == wanted
            }
            if let found { return found }
        }
        return nil
    }
}
