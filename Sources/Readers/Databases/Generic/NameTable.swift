import Ledger
import Support

/// A table of things that rows point to, such as categories.
enum NameTable {
    private struct Node {
        let name: String
        let parent: String?
    }

    // The usual names of its columns, likeliest first.
    private static let nameColumns = [
        "name", "title", "categoryname", "accountname", "payeename", "label", "category", "code",
    ]
    private static let currencyCodeColumns = ["code", "currencycode", "isocode", "iso"]
    private static let parentColumns = ["parent", "parentid", "parentcategory", "parentcategoryid"]

    /// The paths in `table` by `key`, or a currency's code. Nil if it has no column for names.
    /// `prefix` starts each of its columns' names.
    static func names(
        in table: Schema.Table, key: String, prefix: String = "", for role: ColumnRole?,
        connection: Connection
    ) throws -> [String: String]? {
        func column(among usualNames: [String]) -> String? {
            for usual in usualNames {
                let found = table.columnNames.first { Field.key($0) == prefix + usual }
                if let found { return found.sqlName }
            }
            return nil
        }
        let isCurrency = role == .currency || role == .originalCurrency
        let usualNames = isCurrency ? currencyCodeColumns + nameColumns : nameColumns
        guard let name = column(among: usualNames) else { return nil }
        let parent = column(among: parentColumns) ?? "NULL"
        let listing = "SELECT \(key.sqlName), \(name), \(parent) FROM \(table.name.sqlName)"
        return paths(try connection.rows(listing))
    }

    /// Each key's name, joined to its parents' names by colons. `rows` are key, name and parent's
    /// key. A parent that is missing or leads round in a circle ends the path.
    static func paths(_ rows: [[String?]]) -> [String: String] {
        var nodes: [String: Node] = [:]
        for row in rows {
            guard let key = row[0] else { continue }
            nodes[key] = Node(name: row[1] ?? "", parent: row[2])
        }
        var paths: [String: String] = [:]
        for key in nodes.keys { paths[key] = path(to: key, among: nodes) }
        return paths
    }

    private static func path(to key: String, among nodes: [String: Node]) -> String {
        var visited: [String] = []
        var names: [String] = []
        var next: String? = key
        while let current = next, let node = nodes[current], !visited.contains(current),
            visited.count < Limits.nesting
        {
            visited.append(current)
            names.append(node.name)
            next = node.parent
        }
        return names.reversed().joined(separator: ":")
    }

    /// Good enough to match a table such as `categories` to a column such as `category_id`.
    static func singular(_ name: String) -> String {
        if name.hasSuffix("ies") { return name.dropLast("ies".count) + "y" }
        if name.hasSuffix("s") { return String(name.dropLast()) }
        return name
    }
}
