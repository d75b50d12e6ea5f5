import Diagnostics
import Intake
import Ledger

/// A home-made table or view. A key such as `category_id` is replaced by the name that it points to.
struct PlainTable {
    let schema: Schema
    let connection: Connection

    func read(_ table: Schema.Table) throws -> DatabaseContents {
        var selected = table.columnNames.map(\.sqlName)
        if ColumnRole.assign(table.columnNames)[.id] == nil, let key = try key(of: table) {
            selected.append("\(key) AS id")
        }
        let sql = "SELECT \(selected.joined(separator: ", ")) FROM \(table.name.sqlName)"
        let declared = try connection.rows(
            #"SELECT "from", "table", "to" FROM pragma_foreign_key_list(?)"#, .text(table.name))

        let columns = try Statement(sql, on: connection).readColumns().map { column in
            let field = Field.key(column.name)
            let subject = field.hasSuffix("id") ? String(field.dropLast(2)) : field
            let reference = declared.first { $0[0] == column.name }
            guard !subject.isEmpty, reference != nil || subject != field,
                subject == field || !table.columnNames.contains(where: { Field.key($0) == subject }),
                let target = reference?[1].flatMap({ schema[$0] }) ?? self.table(of: subject),
                target.name != table.name,
                let key = reference?[2] ?? ["id", column.name].first(where: target.has),
                let names = try NameTable.names(in: target, key: key, connection: connection)
            else { return column }
            var named = column.mapTexts { names[$0] }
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
        let primary = try connection.values("SELECT name FROM pragma_table_info(?) WHERE pk > 0", .text(table.name))
        if primary.count == 1 { return primary[0].sqlName }
        return table.isView || primary.count > 1 ? nil : "rowid"
    }

    private func table(of subject: String) -> Schema.Table? {
        let names = [subject, subject + "s", subject.dropLast() + "ies"]
        return schema.tables.first { names.contains(Field.key($0.name)) }
    }
}
