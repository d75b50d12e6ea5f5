import Ledger
import Support

/// An entity of a Core Data or SwiftData store. Tables and columns are `Z` and a name in capitals.
struct CoreData {
    /// An attribute or to-one relationship. Sub-entities that use one name get a numbered column each.
    struct Attribute {
        let name: String
        var columns: [String]
        let type: String
    }

    /// Words that an entity's name may hold when a relationship of that role points to it.
    private static let targets: [ColumnRole: [String]] = [
        .category: ["category"], .subcategory: ["subcategory", "category"],
        .account: ["account", "wallet"],
        .name: ["payee", "merchant", "vendor", "store"], .currency: ["currency"],
    ]

    let schema: Schema
    let connection: Connection

    static func isStore(_ schema: Schema) -> Bool { schema.has("Z_PRIMARYKEY") }
    static func isEntity(_ table: Schema.Table) -> Bool { table.has("Z_PK") && table.has("Z_ENT") }

    /// History, sync and join tables.
    static func isBookkeeping(_ table: Schema.Table, in schema: Schema) -> Bool {
        isStore(schema)
            && ["Z_", "ACHANGE", "ATRANSACTION", "ANSCK"].contains(where: table.name.hasPrefix)
    }

    /// Whether a query's numbers can be Core Data's own time stamps, which stay below 1.2 billion until 2039.
    static func looksLikeItsDates(_ column: RawColumn?) -> Bool {
        guard let column else { return false }
        let sample = (0..<column.count).lazy.compactMap { column.text(at: $0).flatMap(Double.init) }
            .prefix(100)
        return sample.allSatisfy { $0 < 1.2e9 } && sample.contains { abs($0) > 3e7 }
    }

    static func attributes(of table: Schema.Table, isShared: Bool = true) -> [Attribute] {
        var attributes: [Attribute] = []
        for column in table.columns.sorted(by: { $0.name < $1.name }) where column.type != "BLOB" {
            let name = column.name.dropFirst().lowercased()
            guard column.name.hasPrefix("Z"), name.first?.isLetter == true else { continue }
            let stem = String(name.reversed().drop(while: \.isNumber).reversed())
            if isShared, let index = attributes.firstIndex(where: { $0.name == stem }) {
                attributes[index].columns.append(column.name)
            } else {
                attributes.append(Attribute(name: name, columns: [column.name], type: column.type))
            }
        }
        return attributes
    }

    func read(_ table: Schema.Table) throws -> DatabaseContents {
        let entities = try entityNames(sharing: table)
        let attributes = Self.attributes(of: table, isShared: entities.count != 1).filter {
            $0.name != "id"
        }
        let selected = attributes.map { attribute in
            let columns = attribute.columns.map(\.sqlName)
            let value =
                columns.count > 1 ? "coalesce(\(columns.joined(separator: ", ")))" : columns[0]
            return "\(value) AS \(attribute.name.sqlName)"
        }
        let list = selected + ["Z_PK AS id"] + (entities.count > 1 ? ["Z_ENT AS entity"] : [])
        var rows = try connection.table(
            titled: "table \(table.name.quoted)",
            "SELECT \(list.joined(separator: ", ")) FROM \(table.name.sqlName)")

        for (index, attribute) in attributes.enumerated() where attribute.type == "INTEGER" {
            let role = rows.roles.first { $0.value == index }?.key
            guard let target = target(of: attribute.name, role: role, from: table),
                let names = try NameTable.names(
                    in: target, key: "Z_PK", prefix: "z", for: role, connection: connection)
            else { continue }
            rows.columns[index] = rows.columns[index].mapTexts { names[$0] }
        }
        if entities.count > 1, let column = rows.columns.last {
            rows.columns[rows.columns.count - 1] = column.mapTexts { entities[$0] }
            if entities.values.contains(where: { Self.kind(ofEntity: $0) != .expense }) {
                rows[.kind] = column.mapTexts { Self.kind(ofEntity: entities[$0] ?? "").rawValue }
            }
        }
        var contents = DatabaseContents(table: rows)
        contents.notes.source = "Core Data, \(rows.title)"
        return contents
    }

    private static func kind(ofEntity name: String) -> Kind {
        [Kind.income, .transfer].first { name.lowercased().contains($0.rawValue) } ?? .expense
    }

    /// The names, by `Z_ENT`, of the entity and its sub-entities.
    private func entityNames(sharing table: Schema.Table) throws -> [String: String] {
        guard Self.isStore(schema) else { return [:] }
        let lineages = NameTable.paths(
            try connection.rows("SELECT Z_ENT, Z_NAME, Z_SUPER FROM Z_PRIMARYKEY"))
        return lineages.mapValues(CategoryPath.levels).filter {
            "Z" + $0.value[0].uppercased() == table.name
        }
        .compactMapValues(\.last)
    }

    /// A relationship's column is named after the relationship, so its target is found by likeness of name.
    private func target(of relationship: String, role: ColumnRole?, from source: Schema.Table)
        -> Schema.Table?
    {
        let others = schema.tables.filter {
            Self.isEntity($0) && $0.name != source.name && $0.name.hasPrefix("Z")
        }
        guard let synonyms = role.flatMap({ Self.targets[$0] }) else {
            return role == nil
                ? others.first { $0.name.dropFirst().lowercased() == relationship } : nil
        }
        return ([relationship] + synonyms).lazy.compactMap { word in
            Self.likeliest(
                of: others.filter { $0.name.lowercased().contains(word) }, toList: word, for: source
            )
        }.first
    }

    /// The entity that lists what `source` calls `word`. For an expense's category, `Category` is likelier than
    /// `ExpenseCategory`, then come `SpendingCategory`, `CategoryBudget` and `IncomeCategory`.
    private static func likeliest(
        of tables: [Schema.Table], toList word: String, for source: Schema.Table
    ) -> Schema
        .Table?
    {
        func subject(_ table: Schema.Table) -> String {
            let name = Field.key(table.name).dropFirst()
            return NameTable.singular(String(name).replacing(#/(entity|model|mo)$/#, with: ""))
        }
        func rank(_ table: Schema.Table) -> (Int, Int) {
            let name = subject(table)
            let signs = [
                name == word, name == subject(source) + word,
                name.hasSuffix(word) && !name.contains("income"),
                !name.contains("income"),
            ]
            return (signs.firstIndex(of: true) ?? signs.count, name.count)
        }
        return tables.min { rank($0) < rank($1) }
    }
}
