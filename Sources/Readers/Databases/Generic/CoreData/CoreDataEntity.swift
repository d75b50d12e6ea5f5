import Ledger
import Support

/// Reads the table of a Core Data entity, which its sub-entities share. A relationship is replaced
/// by the name that it points to.
struct CoreDataEntity {
    let table: Schema.Table
    let schema: Schema
    let connection: Connection

    func read() throws -> DatabaseContents {
        let entities = try entityNames()
        let hasSubentities = entities.count > 1
        // `Z_PK` serves as the id, so an attribute of that name gives way.
        let attributes = CoreData.attributes(of: table, isShared: entities.count != 1)
            .filter { $0.name != "id" }

        var selected = attributes.map(Self.selection) + ["Z_PK AS id"]
        if hasSubentities { selected.append("Z_ENT AS entity") }
        var rows = try connection.table(
            titled: "table \(table.name.quoted)",
            "SELECT \(selected.joined(separator: ", ")) FROM \(table.name.sqlName)")
        try followRelationships(among: attributes, in: &rows)
        rows.timeStampNames = Set(attributes.filter { $0.type == "TIMESTAMP" }.map(\.name))
        if hasSubentities { Self.nameEntities(entities, inLastColumnOf: &rows) }

        var contents = DatabaseContents(table: rows)
        contents.notes.source = "Core Data, \(rows.title)"
        return contents
    }

    /// The names, by `Z_ENT`, of the entity and its sub-entities.
    private func entityNames() throws -> [String: String] {
        guard CoreData.isStore(schema) else { return [:] }
        let listing = try connection.rows("SELECT Z_ENT, Z_NAME, Z_SUPER FROM Z_PRIMARYKEY")
        return NameTable.paths(listing).compactMapValues { path in
            let lineage = CategoryPath.levels(path)
            guard let root = lineage.first, "Z" + root.uppercased() == table.name else {
                return nil
            }
            return lineage.last
        }
    }

    private static func selection(of attribute: CoreData.Attribute) -> String {
        let columns = attribute.columns.map(\.sqlName).joined(separator: ", ")
        let value = attribute.columns.count > 1 ? "coalesce(\(columns))" : columns
        return "\(value) AS \(attribute.name.sqlName)"
    }

    /// `attributes` are the first columns of `rows`.
    private func followRelationships(
        among attributes: [CoreData.Attribute], in rows: inout RawTable
    ) throws {
        let relationships = CoreDataRelationships(of: table, in: schema)
        for (index, attribute) in attributes.enumerated() where attribute.type == "INTEGER" {
            let role = rows.roles.first { $0.value == index }?.key
            guard let target = relationships.target(of: attribute.name, role: role),
                let names = try NameTable.names(
                    in: target, key: "Z_PK", prefix: "z", for: role, connection: connection)
            else { continue }
            rows.columns[index] = rows.columns[index].mapTexts { key in names[key] }
        }
    }

    /// If a sub-entity is named for income or transfers, the entities give the rows their kinds.
    private static func nameEntities(_ names: [String: String], inLastColumnOf rows: inout RawTable)
    {
        let numbers = rows.columns.removeLast()
        rows.columns.append(numbers.mapTexts { number in names[number] })
        let kinds = names.mapValues(kind(ofEntity:))
        guard kinds.values.contains(where: { $0 != .expense }) else { return }
        rows[.kind] = numbers.mapTexts { number in (kinds[number] ?? .expense).rawValue }
    }

    private static func kind(ofEntity name: String) -> Kind {
        [Kind.income, .transfer].first { name.lowercased().contains($0.rawValue) } ?? .expense
    }
}
