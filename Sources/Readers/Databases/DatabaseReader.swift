import Ledger
import Support

/// Reads any SQLite database of money, without changing it: a known program's in that program's
/// way, and any other by the settings or by the names of its tables and columns.
package enum DatabaseReader {
    /// The first that recognises a database reads it.
    private static var programs: [any DatabaseKind.Type] {
        [
            GnuCash.self,
            MoneyManagerEx.self,
            ActualBudget.self,
        ]
    }

    /// `name` is what messages call the file. `ownStore` is asked before the other programs; it is
    /// passed in because its module is built on this one. Warns if there are no rows.
    package static func read(
        _ path: Path, named name: String, settings: SourceSettings, ownStore: any DatabaseKind.Type,
        withAccounts: Bool = false, attachmentsAs receipt: Field? = nil, log: DiagnosticLog
    ) throws -> DatabaseContents {
        try DatabaseFile.openToRead(path, named: name) { file in
            let snapshot = Snapshot(of: file)
            let contents = try snapshot.read { connection in
                let schema = try Schema(connection)
                let kinds = settings.saysWhereRowsAre ? [] : [ownStore] + programs
                if let kind = try kinds.first(where: { try $0.recognises(schema, in: connection) })
                {
                    var contents = try kind.read(schema, in: connection)
                    if withAccounts {
                        contents.accounts = try kind.accounts(schema, in: connection)
                    }
                    if let receipt {
                        contents.add(
                            try kind.attachments(schema, in: connection, of: path), as: receipt)
                    }
                    return contents
                }
                let database = GenericDatabase(name: name, schema: schema, connection: connection)
                return try database.read(settings, log: log)
            }
            if contents.table.count == 0 {
                let hint = """
                    rows may be waiting in \(path.name)-wal: copy that file along with the database
                    """
                log.warn("\(name) has no rows", hint: try snapshot.lacksItsLog() ? hint : nil)
            }
            return contents
        }
    }
}
