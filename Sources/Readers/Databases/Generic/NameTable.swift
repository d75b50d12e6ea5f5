import Ledger
import Support

/// A table of things that rows point to, such as categories.
enum NameTable {
    /// Each key's name, joined to its parents' names by colons. `rows` are key, name and parent's key.
    /// A parent that is missing or leads round in a circle ends the path.
    static func paths(_ rows: [[String?]]) -> [String: String] {
        var nodes: [String: (name: String, parent: String?)] = [:]
        for row in rows { if let key = row[0] { nodes[key] = (row[1] ?? "", row[2]) } }
        var paths: [String: String] = [:]
        for key in nodes.keys {
            var lineage = [key]
            while lineage.count < Limits.nesting, let parent = nodes[lineage[0]]?.parent,
                nodes[parent] != nil,
                !lineage.contains(parent)
            {
                lineage.insert(parent, at: 0)
            }
            paths[key] = lineage.compactMap { nodes[$0]?.name }.joined(separator: ":")
        }
        return paths
    }

    static func singular(_ name: String) -> String {
        name.hasSuffix("ies")
            ? name.dropLast(3) + "y" : name.hasSuffix("s") ? String(name.dropLast()) : name
    }

    /// The names in `table` by `key`, if it has a column for them. `prefix` starts each of its columns' names.
    static func names(
        in table: Schema.Table, key: String, prefix: String = "", for role: ColumnRole?,
        connection: Connection
    ) throws
        -> [String: String]?
    {
        func column(_ names: String...) -> String? {
            names.lazy.compactMap { name in
                table.columnNames.first { Field.key($0) == prefix + name }
            }.first?.sqlName
        }
        let own = [
            "name", "title", "categoryname", "accountname", "payeename", "label", "category",
            "code",
        ]
        let codes =
            role == .currency || role == .originalCurrency
            ? ["code", "currencycode", "isocode", "iso"] : []
        guard let name = (codes + own).lazy.compactMap({ column($0) }).first else { return nil }
        let parent = column("parent", "parentid", "parentcategory", "parentcategoryid") ?? "NULL"
        return paths(
            try connection.rows(
                "SELECT \(key.sqlName), \(name), \(parent) FROM \(table.name.sqlName)"))
    }
}
