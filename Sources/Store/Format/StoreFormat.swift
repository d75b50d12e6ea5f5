import Ledger
import Readers
import Support

/// How a build reads the product's own store, in any format version.
package enum StoreFormat: DatabaseKind {
    private static let usualColumns = [
        "id", "date", "amount", "currency", "name", "category", "notes", "is_business", "account",
        "tags", "kind",
    ]
    /// By the column of amounts that each is for.
    private static let currencyColumns = [
        "amount": "currency", "original_amount": "original_currency",
    ]

    /// Throws for a store of a newer version.
    package static func recognises(_ schema: Schema, in connection: Connection) throws -> Bool {
        guard try connection.integer("PRAGMA application_id") == StoreLayout.applicationID else {
            return false
        }
        let version = StoreLayout.version
        let found = try connection.integer("PRAGMA user_version")
        guard found <= version else {
            throw Diagnostic(
                "this store has format version \(found), and this program reads up to \(version)",
                hint: "upgrade expense-site")
        }
        return true
    }

    package static func read(
        _ schema: Schema, in connection: Connection
    ) throws -> DatabaseContents {
        var contents = DatabaseContents(
            table: try table(in: connection),
            options: ReadingOptions(dates: .ymd, amounts: .minor),
            isNormalized: true)
        contents.notes.source = "expense-site's own store"
        contents.storeFacts = try facts(in: connection)
        return contents
    }

    package static func accounts(_ schema: Schema, in connection: Connection) throws
        -> AccountReading?
    {
        let accounts = try StoreAudit(connection: connection).accounts()
        return { _ in accounts }
    }

    /// The SQL that gives a column of `expenses` as the newest format has it.
    static func selecting(_ column: String, in connection: Connection) throws -> String {
        guard let currency = currencyColumns[column], try !StoreLayout.keepsDownloads(connection)
        else { return column }
        return StoreLayout.amountOfFormat1(column, in: currency)
    }

    private static func facts(in connection: Connection) throws -> RowFacts<Int> {
        var facts = RowFacts<Int>()
        let edited = try connection.records("SELECT id, edited FROM expenses WHERE edited NOTNULL")
        for record in edited {
            guard let id = record.integer("id") else { continue }
            for field in RowColumn.pinnedFields(in: record) {
                facts.pinned[field, default: []].insert(id)
            }
        }
        guard try StoreLayout.keepsDownloads(connection) else { return facts }
        facts.splits = try Splits(in: connection).all()
        let categorizedByOwner = try connection.values(
            """
            SELECT expense FROM bank_rows
            WHERE download IN (SELECT id FROM downloads WHERE program NOTNULL) AND category NOTNULL
            UNION ALL SELECT id FROM expenses WHERE statement_key ISNULL AND category NOTNULL
            """)
        facts.categorizedByOwner = Set(categorizedByOwner.compactMap { Int($0) })
        return facts
    }

    /// Every row as cells, with a column for each key that any row's `extra` has.
    private static func table(in connection: Connection) throws -> RawTable {
        let ownNames = try ownColumnNames(in: connection)
        let extraNames = try connection.values(
            "SELECT DISTINCT key FROM expenses, json_each(extra) WHERE extra NOTNULL ORDER BY 1")
        let own = try ownNames.map { "\(try selecting($0, in: connection)) AS \($0)" }
        let selected = own + extraNames.map { "json_extract(extra, ?) AS \($0.sqlName)" }
        let jsonPaths = extraNames.map { Store.jsonPath(to: Field(name: $0)) }

        let statement = try PreparedStatement(
            "SELECT \(selected.joined(separator: ", ")) FROM expenses ORDER BY id", on: connection)
        try statement.bind(jsonPaths)
        let columns = try statement.readColumns()

        // Extra columns join after the roles are given out, so that none takes one.
        var table = RawTable(title: "the store", columns: Array(columns.prefix(ownNames.count)))
        table.columns += columns.dropFirst(ownNames.count)
        return table
    }

    private static func ownColumnNames(in connection: Connection) throws -> [String] {
        let foreignRowExists = try connection.integer(
            "SELECT EXISTS (SELECT 1 FROM expenses WHERE original_amount NOTNULL)")
        guard foreignRowExists == 1 else { return usualColumns }
        return usualColumns + ["original_amount", "original_currency"]
    }
}
