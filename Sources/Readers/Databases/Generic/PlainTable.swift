import Ledger
import Support

/// A home-made table or view. A key such as `category_id` is replaced by the name that it points to.
struct PlainTable {
    let schema: Schema
    let connection: Connection

    func read(_ table: Schema.Table) throws -> DatabaseContents {
        // Columns are not named one by one, since a name that is not UTF-8 would not survive the way there and back.
        var selected = ["*"]
        if ColumnRole.assign(table.columnNames)[.id] == nil, let key = try key(of: table) {
            selected.append("\(key) AS id")
        }
        let sql = "SELECT \(selected.joined(separator: ", ")) FROM \(table.name.sqlName)"
        let declared = try connection.rows(
            #"SELECT "from", "table", "to" FROM pragma_foreign_key_list(?)"#, .text(table.name))

        let columns = try PreparedStatement(sql, on: connection).readColumns().map { column in
            let field = Field.key(column.name)
            let subject = field.hasSuffix("id") ? String(field.dropLast(2)) : field
            let reference = declared.first { $0[0] == column.name }
            let role = ColumnRole.assign([subject]).keys.first
            let isNumberedName =
                [.category, .subcategory, .account, .name, .currency].contains(role)
                && column.isAllIntegers
            guard !subject.isEmpty, reference != nil || subject != field || isNumberedName,
                subject == field
                    || !table.columnNames.contains(where: { Field.key($0) == subject }),
                let target = reference?[1].flatMap({ schema[$0] })
                    ?? self.table(of: subject, for: table),
                target.name != table.name,
                let key = try reference?[2]
                    ?? referencedKey(of: target, by: column.name, isDeclared: reference != nil),
                let names = try NameTable.names(
                    in: target, key: key, for: role, connection: connection)
            else { return column }
            // SQLite seldom enforces keys, and one that is a word says what it means without its row.
            let isWord = subject == field && !column.holdsNumbers
            let mayBeNoKey = reference == nil && subject == field
            var named = column.mapTexts { names[$0] ?? (isWord || mayBeNoKey ? $0 : nil) }
            named.name = subject
            return named
        }
        let title = "\(table.isView ? "view" : "table") \(table.name.quoted)"
        var contents = DatabaseContents(table: RawTable(title: title, columns: columns))
        contents.notes.source = title
        return contents
    }

    /// The table's own key: its primary key if that is one column, else its rowid. A view has none.
    private func key(of table: Schema.Table) throws -> String? {
        let primary = try primaryKey(of: table)
        if primary.count == 1 { return primary[0].sqlName }
        return table.isView || primary.count > 1 ? nil : "rowid"
    }

    private func primaryKey(of table: Schema.Table) throws -> [String] {
        try connection.values(
            "SELECT name FROM pragma_table_info(?) WHERE pk > 0", .text(table.name))
    }

    /// A declared reference that names no column means the primary key.
    private func referencedKey(of target: Schema.Table, by column: String, isDeclared: Bool) throws
        -> String?
    {
        let primary = try primaryKey(of: target)
        let own = primary.count == 1 ? primary.first : nil
        let usual = ["id", column].first(where: target.has)
        return isDeclared ? own ?? usual : usual ?? own
    }

    private func table(of subject: String, for source: Schema.Table) -> Schema.Table? {
        let names = [
            subject, NameTable.singular(Field.key(source.name)) + subject, "expense" + subject,
        ]
        return names.lazy.compactMap { name in
            schema.tables.first {
                [Field.key($0.name), NameTable.singular(Field.key($0.name))].contains(name)
            }
        }.first
    }
}
