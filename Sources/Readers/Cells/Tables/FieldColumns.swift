import Ledger

/// Reads the columns that describe a row: everything but its date, money and kind.
enum FieldColumns {
    static func read(_ table: RawTable) -> (columns: [Field: Column], extraFields: [Field]) {
        var columns: [Field: Column] = [.id: ids(of: table)]
        let texts: [(Field, CodedColumn?)] = [
            (.name, (table[.name] ?? table[.notes])?.texts), (.notes, table[.notes]?.texts),
            (.category, categories(of: table)), (.account, table[.account]?.texts),
        ]
        for (field, column) in texts { columns[field] = column.map { .coded($0, .text) } }
        columns[.tags] = table[.tags].map {
            .coded($0.texts.mapValues { CodedColumn.list(of: CellWords.tags($0 ?? "")) }, .list)
        }

        let extras = table.extraColumns
        for (field, column) in extras { columns[field] = typed(column, named: field) }
        return (columns, extras.map(\.field))
    }

    private static func ids(of table: RawTable) -> Column {
        guard let column = table[.id] else {
            return .scaled((0..<table.count).map { $0 + 1 }, scale: 0)
        }
        guard column.isAllIntegers else { return .coded(column.texts, .text) }
        return .scaled(
            (0..<column.count).map { if case .integer(let id) = column[$0] { id } else { 0 } },
            scale: 0)
    }

    private static func categories(of table: RawTable) -> CodedColumn? {
        let levels = [table[.category], table[.subcategory]].compactMap { $0?.texts }
        guard levels.count == 2 else { return levels.first }
        return CodedColumn(
            (0..<Row(table.count)).lazy.map { row in
                let path = levels.compactMap { $0[row] }.filter { !$0.isEmpty }
                return path.isEmpty ? nil : path.joined(separator: ":")
            })
    }

    /// A column as the narrowest type that holds all its values.
    private static func typed(_ column: RawColumn, named field: Field) -> Column {
        let texts = column.texts
        let values = texts.strings.lazy.compactMap(\.self).filter { !$0.isEmpty }
        guard !values.isEmpty else { return .coded(texts, .text) }
        func converted(_ type: FieldType, _ convert: (String) -> String?) -> Column? {
            values.allSatisfy { convert($0) != nil }
                ? .coded(texts.mapValues { $0.flatMap { $0.isEmpty ? nil : convert($0) } }, type)
                : nil
        }
        let asksAQuestion = ["Is ", "Has "].contains { field.title.hasPrefix($0) }
        let flags = converted(.boolean) { text in
            asksAQuestion || ["true", "false", "yes", "no"].contains(text.lowercased())
                ? CellWords.flag(text).map { String($0) } : nil
        }
        // Digits that were stored as text, such as "007", are a label and not a quantity.
        return flags ?? converted(.number) { text in
            column.holdsNumbers || text.contains(".") ? DecimalNumber(text)?.shortest.text : nil
        } ?? converted(.date) { $0.utf8.count == 10 ? Day(iso: $0)?.iso : nil }
            ?? .coded(texts, .text)
    }
}
