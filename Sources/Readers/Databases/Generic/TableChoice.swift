import Support

/// Picks the table that holds the spending, in a database of no known program.
///
/// A table fits if it has a date and an amount under their usual names or, where none has, under a
/// bank's headings. Among those that fit, plans and bookkeeping give way to the others, and then
/// empty tables to those with rows. If several are still left the user is asked, since a wrong
/// guess would give believable but wrong totals.
struct TableChoice {
    /// Tables named so have dates and amounts that are plans rather than spending.
    private static let plans = [
        "template", "budget", "recurring", "schedule", "goal", "subscription", "reminder",
    ]
    /// Tables named so are bookkeeping, unless the name goes on to say that they list rows, as
    /// `account_entries` does.
    private static let bookkeeping = ["account", "wallet", "balance", "categor", "exchange"]
    private static let rowWords = [
        "transaction", "expense", "entry", "entries", "payment", "record",
    ]

    let schema: Schema
    let connection: Connection
    let databaseName: String

    private var candidates: [Schema.Table] {
        schema.tables.filter { !CoreData.isBookkeeping($0, in: schema) }
    }

    private var fitting: [Schema.Table] {
        ColumnRole.readable(among: candidates, names: Self.names)
    }

    /// The table that the user named, or else the only one that fits. Throws if there is none.
    func choose(_ named: SourceText?) throws -> Schema.Table {
        if let named { return try table(named: named) }
        let likeliest = try likeliestTables()
        guard let table = likeliest.first else { throw unrecognised(candidates) }
        guard likeliest.count == 1 else { throw try question(between: likeliest) }
        return table
    }

    /// What to tell the user about the other tables that could have been read in place of `chosen`.
    func remarks(onChoosing chosen: Schema.Table) throws -> [String] {
        let others = fitting.filter { $0.name != chosen.name }
        return try others.filter(hasRows).map { other in
            """
            \(other.name.quoted) also has dates and amounts, and is not read (source.table chooses)
            """
        }
    }

    /// A Core Data entity may be named without its `Z`.
    private func table(named name: SourceText) throws -> Schema.Table {
        guard let table = schema[name.text] ?? schema["Z" + name.text] else {
            let known = candidates.map(\.name)
            throw Diagnostic.unknown("table", name.text, among: known, at: name.span)
        }
        guard ColumnRole.areReadable(Self.names(in: table)) else {
            throw unrecognised([table]).located(at: name.span)
        }
        return table
    }

    private func likeliestTables() throws -> [Schema.Table] {
        let central = fitting.filter { !Self.isSideline($0) }
        let likely = central.isEmpty ? fitting : central
        let filled = try likely.filter(hasRows)
        // A table of income does not become the spending because no expense has been entered yet.
        let hasSpending = filled.contains { !$0.name.lowercased().contains("income") }
        return hasSpending ? filled : likely
    }

    private static func names(in table: Schema.Table) -> [String] {
        CoreData.isEntity(table) ? CoreData.attributes(of: table).map(\.name) : table.columnNames
    }

    private static func isSideline(_ table: Schema.Table) -> Bool {
        let name = table.name.lowercased()
        let isPlan = plans.contains { name.contains($0) }
        let isBookkeeping = bookkeeping.contains { name.contains($0) }
        let listsRows = rowWords.contains { name.hasSuffix($0) || name.hasSuffix($0 + "s") }
        return isPlan || (isBookkeeping && !listsRows)
    }

    private func hasRows(_ table: Schema.Table) throws -> Bool {
        try connection.integer("SELECT EXISTS (SELECT 1 FROM \(Self.unindexed(table)))") == 1
    }

    /// An index may need a collation that only the table's own app has.
    private static func unindexed(_ table: Schema.Table) -> String {
        "\(table.name.sqlName) NOT INDEXED"
    }

    private func question(between tables: [Schema.Table]) throws -> Diagnostic {
        let readings = try tables.map { table in
            let count = try connection.integer("SELECT count(*) FROM \(Self.unindexed(table))")
            return Ambiguity.Reading(value: table.name, example: count.counted("row"))
        }
        let ambiguity = Ambiguity(
            problem: "more than one table has dates and amounts", option: "table",
            readings: readings)
        return ambiguity.asking(about: databaseName)
    }

    /// Lists what is there, with a query to start from.
    private func unrecognised(_ tables: [Schema.Table]) -> Diagnostic {
        let suggestions = tables.map(SuggestedQuery.init)
        guard let best = suggestions.max(by: { $0.columnsFound < $1.columnsFound }) else {
            return Diagnostic(
                "\(databaseName) has no tables",
                hint: "if a file ending in -wal lay beside the original, copy that along with it")
        }
        let listing = tables.prefix(20).map { table in
            let columns = table.columnNames.joined(separator: ", ")
            return "  \(table.name): \(columns.shortened(to: 200))"
        }
        return Diagnostic(
            "\(databaseName) has no table with a date and an amount under their usual names",
            hint: """
                it holds:
                \(listing.joined(separator: "\n"))
                say where the rows are in expense-site.yml, starting from this:
                source:
                  query: \(best.sql)
                """)
    }
}
