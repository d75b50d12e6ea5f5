import Foundation
import Support

/// One program's way of keeping money in SQLite.
package protocol DatabaseKind {
    static func recognises(_ schema: Schema, in connection: Connection) throws -> Bool
    static func read(_ schema: Schema, in connection: Connection) throws -> DatabaseContents
}

package enum DatabaseReader {
    /// Recognises a database by its tables and columns, and reads its rows. `name` is what messages call the file.
    package static func read(
        _ path: Path, named name: String, settings: SourceSettings, ownStore: any DatabaseKind.Type,
        log: DiagnosticLog
    ) throws
        -> DatabaseContents
    {
        try DatabaseFile.open(path, named: name) { file in
            let snapshot = Snapshot(of: file)
            let contents = try snapshot.read {
                try read($0, named: name, settings: settings, ownStore: ownStore, log: log)
            }
            if contents.table.count == 0 {
                let hint =
                    "rows may be waiting in \(path.name)-wal: copy that file along with the database"
                log.warn("\(name) has no rows", hint: try snapshot.lacksItsLog() ? hint : nil)
            }
            return contents
        }
    }

    private static func read(
        _ connection: Connection, named name: String, settings: SourceSettings,
        ownStore: any DatabaseKind.Type, log: DiagnosticLog
    )
        throws
        -> DatabaseContents
    {
        let schema = try Schema(connection)
        let programs: [any DatabaseKind.Type] = [
            ownStore, GnuCash.self, MoneyManagerEx.self, ActualBudget.self,
        ]
        if settings.query == nil, settings.table == nil,
            let program = try programs.first(where: { try $0.recognises(schema, in: connection) })
        {
            return try program.read(schema, in: connection)
        }
        var contents: DatabaseContents
        if let query = settings.query {
            contents = try CustomQuery.read(query, in: connection, log: log)
        } else {
            let choice = TableChoice(schema: schema, connection: connection, databaseName: name)
            let table = try choice.choose(settings.table)
            contents =
                try CoreData.isEntity(table)
                ? CoreData(schema: schema, connection: connection).read(table)
                : PlainTable(schema: schema, connection: connection).read(table)
            if settings.table == nil {
                contents.notes.remarks += try choice.remarks(onChoosing: table)
            }
        }
        contents.options = settings.options
        if contents.options.dates == nil, CoreData.isStore(schema),
            contents.table[.date]?.holdsNumbers == true,
            settings.query == nil || CoreData.looksLikeItsDates(contents.table[.date])
        {
            contents.options.dates = .coreData
        }
        return contents
    }
}
