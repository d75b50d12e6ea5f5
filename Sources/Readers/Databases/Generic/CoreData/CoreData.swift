/// How Core Data and SwiftData lay out a store. Tables and columns are `Z` and a name in capitals.
enum CoreData {
    /// An attribute or to-one relationship.
    struct Attribute {
        /// In small letters, without the `Z`.
        let name: String
        /// Sub-entities that use one name get a numbered column each.
        var columns: [String]
        let type: String
    }

    /// Its time stamps are seconds since 2001, and stay below this until 2039.
    private static let latestTimeStamp = 1.2e9
    /// A year of seconds. Smaller numbers are likelier to be days, or dates such as 20250305.
    private static let earliestTellingTimeStamp = 3e7

    static func isStore(_ schema: Schema) -> Bool { schema.has("Z_PRIMARYKEY") }
    static func isEntity(_ table: Schema.Table) -> Bool { table.has("Z_PK") && table.has("Z_ENT") }

    /// History, sync and join tables.
    static func isBookkeeping(_ table: Schema.Table, in schema: Schema) -> Bool {
        let prefixes = ["Z_", "ACHANGE", "ATRANSACTION", "ANSCK"]
        return isStore(schema) && prefixes.contains(where: table.name.hasPrefix)
    }

    /// Whether the first numbers in a column can be Core Data's own time stamps.
    static func looksLikeItsDates(_ column: RawColumn) -> Bool {
        let numbers = (0..<column.count).lazy.compactMap { row in
            column.text(at: row).flatMap(Double.init)
        }
        let sample = numbers.prefix(100)
        return sample.allSatisfy { $0 < latestTimeStamp }
            && sample.contains { abs($0) > earliestTellingTimeStamp }
    }

    /// The attributes that are not binary, by name. If sub-entities may share the table, `ZAMOUNT1`
    /// is another column of `amount`; otherwise it is an attribute of its own.
    static func attributes(of table: Schema.Table, isShared: Bool = true) -> [Attribute] {
        var attributes: [Attribute] = []
        for column in table.columns.sorted(by: { $0.name < $1.name }) where column.type != "BLOB" {
            let name = column.name.dropFirst().lowercased()
            guard column.name.hasPrefix("Z"), name.first?.isLetter == true else { continue }
            var stem = name
            while stem.last?.isNumber == true { stem.removeLast() }
            if isShared, let index = attributes.firstIndex(where: { $0.name == stem }) {
                attributes[index].columns.append(column.name)
            } else {
                attributes.append(Attribute(name: name, columns: [column.name], type: column.type))
            }
        }
        return attributes
    }
}
