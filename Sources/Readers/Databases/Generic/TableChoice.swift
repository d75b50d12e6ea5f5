import Support

/// Picks the table that holds the spending, in a database of no known program.
struct TableChoice {
    /// Tables named so have dates and amounts that are plans rather than spending.
    private static let plans = [
        "template", "budget", "recurring", "schedule", "goal", "subscription", "reminder",
    ]
    /// Tables named so are bookkeeping, unless the name goes on to say that they list rows, as `account_entries` does.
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

    /// The table that the user named, or else the only one that fits.
    func choose(_ named: SourceText?) throws -> Schema.Table {
        if let named {
            guard let table = schema[named.text] ?? schema["Z" + named.text] else {
                throw Diagnostic.unknown(
                    "table", named.text, among: candidates.map(\.name), at: named.span)
            }
            guard fits(table) else { throw unrecognised([table]).located(at: named.span) }
            return table
        }
        var fitting = candidates.filter(fits)
        fitting = try narrow(fitting) { !Self.isSideline($0.name.lowercased()) }
        let filled = try narrow(fitting, to: hasRows)
        // A table of income does not become the spending because no expense has been entered yet.
        if !filled.allSatisfy({ $0.name.lowercased().contains("income") }) { fitting = filled }
        guard let table = fitting.first else { throw unrecognised(candidates) }
        guard fitting.count == 1 else {
            let readings = try fitting.map {
                Ambiguity.Reading(value: $0.name, example: try count($0).counted("row"))
            }
            throw Ambiguity(
                problem: "more than one table has dates and amounts", option: "table",
                readings: readings
            )
            .asking(about: databaseName)
        }
        return table
    }

    /// What to tell the user about the other tables that could have been read in place of `chosen`.
    func remarks(onChoosing chosen: Schema.Table) throws -> [String] {
        try candidates.filter { try $0.name != chosen.name && fits($0) && hasRows($0) }.map {
            "\($0.name.quoted) also has dates and amounts, and is not read (source.table chooses)"
        }
    }

    private static func isSideline(_ name: String) -> Bool {
        let listsRows = rowWords.contains { name.hasSuffix($0) || name.hasSuffix($0 + "s") }
        return plans.contains { name.contains($0) }
            || (!listsRows && bookkeeping.contains { name.contains($0) })
    }

    private func hasRows(_ table: Schema.Table) throws -> Bool {
        try connection.integer("SELECT EXISTS (SELECT 1 FROM \(table.name.sqlName) NOT INDEXED)")
            == 1
    }

    private func narrow(_ tables: [Schema.Table], to isBetter: (Schema.Table) throws -> Bool) throws
        -> [Schema.Table]
    {
        let better = try tables.filter(isBetter)
        return better.isEmpty ? tables : better
    }

    private func fits(_ table: Schema.Table) -> Bool {
        ColumnRole.fit(
            CoreData.isEntity(table)
                ? CoreData.attributes(of: table).map(\.name) : table.columnNames)
    }

    /// An index may need a collation that only the table's own app has.
    private func count(_ table: Schema.Table) throws -> Int {
        try connection.integer("SELECT count(*) FROM \(table.name.sqlName) NOT INDEXED")
    }

    /// Lists what is there, with a query to start from.
    private func unrecognised(_ tables: [Schema.Table]) -> Diagnostic {
        func column(of table: Schema.Table, typed types: String...) -> String? {
            table.columns.first { column in types.contains { column.type.uppercased().contains($0) }
            }?.name
        }
        func guesses(_ table: Schema.Table) -> [String?] {
            let roles = ColumnRole.assign(table.columnNames)
            return [
                roles[.date].map { table.columns[$0].name }
                    ?? column(of: table, typed: "DATE", "TIME"),
                roles[.amount].map { table.columns[$0].name }
                    ?? column(of: table, typed: "REAL", "FLOAT", "DEC", "NUM", "DOUB"),
            ]
        }
        guard
            let likeliest = tables.max(by: {
                guesses($0).count { $0 != nil } < guesses($1).count { $0 != nil }
            })
        else {
            return Diagnostic(
                "\(databaseName) has no tables",
                hint: "if a file ending in -wal lay beside the original, copy that along with it")
        }
        let listing = tables.prefix(20).map {
            "  \($0.name): \($0.columnNames.joined(separator: ", ").shortened(to: 200))"
        }
        let date = guesses(likeliest)[0] ?? "DATE_COLUMN"
        let amount = guesses(likeliest)[1] ?? "AMOUNT_COLUMN"
        let lines =
            ["it holds:"] + listing + [
                "say where the rows are in expense-site.yml, starting from this:", "source:",
                "  query: SELECT \(date.sqlName) AS date, \(amount.sqlName) AS amount, * FROM \(likeliest.name.sqlName)",
            ]
        return Diagnostic(
            "\(databaseName) has no table with a date and an amount under their usual names",
            hint: lines.joined(separator: "\n"))
    }
}
