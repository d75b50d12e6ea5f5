import Diagnostics
import Files
import Foundation
import Intake
import Ledger

/// A database's rows as cells, with what its kind says about how to read them.
package struct DatabaseContents: Sendable {
    package var table: RawTable
    package var notes = ReadingNotes()
    package var options = ReadingOptions()
    /// Whether money out is positive already and `kind` holds kinds.
    package var isNormalized = false
    package var isOwnStore = false
    package var currency: Currency?
    package var rates = ExchangeRates()
    /// Said only if a rate from the database is needed for that currency.
    package var doubtfulRates: [String] = []
    /// The ids of the rows whose field was set by hand.
    var pinnedIDs: [Field: Set<Int>] = [:]

    /// Hands the cells over, so that their memory is free once they are read.
    package mutating func takeTable() -> RawTable {
        defer { table.columns = [] }
        return table
    }

    /// The rows whose field was set by hand, which rules leave alone.
    package func pinnedRows(in ledger: Ledger) -> [Field: [Row]] {
        guard case .scaled(let ids, _) = ledger[.id] else { return [:] }
        return pinnedIDs.mapValues { pinned in ledger.rows(of: nil).filter { pinned.contains(ids[Int($0)]) } }
    }
}

/// One program's way of keeping money in SQLite.
protocol DatabaseKind {
    static func recognises(_ schema: Schema, in connection: Connection) throws -> Bool
    static func read(_ schema: Schema, in connection: Connection) throws -> DatabaseContents
}

package enum DatabaseReader {
    /// Recognises a database by its tables and columns, and reads its rows. `name` is what messages call the file.
    package static func read(_ path: Path, named name: String, settings: SourceSettings, log: DiagnosticLog) throws
        -> DatabaseContents
    {
        try DatabaseFile.open(path, named: name) { file in
            let snapshot = Snapshot(of: file)
            let contents = try snapshot.read { try read($0, named: name, settings: settings) }
            if contents.table.count == 0 {
                let hint = "rows may be waiting in \(path.name)-wal: copy that file along with the database"
                log.warn("\(name) has no rows", hint: try snapshot.lacksItsLog() ? hint : nil)
            }
            return contents
        }
    }

    private static func read(_ connection: Connection, named name: String, settings: SourceSettings) throws
        -> DatabaseContents
    {
        let schema = try Schema(connection)
        let programs: [any DatabaseKind.Type] = [
            StoreFormat.self, GnuCash.self, MoneyManagerEx.self, ActualBudget.self,
        ]
        if settings.query == nil, settings.table == nil,
            let program = try programs.first(where: { try $0.recognises(schema, in: connection) })
        {
            return try program.read(schema, in: connection)
        }
        var contents: DatabaseContents
        if let query = settings.query {
            contents = try CustomQuery.read(query, in: connection)
        } else {
            let choice = TableChoice(schema: schema, connection: connection, databaseName: name)
            let table = try choice.choose(settings.table)
            contents =
                try CoreData.isEntity(table)
                ? CoreData(schema: schema, connection: connection).read(table)
                : PlainTable(schema: schema, connection: connection).read(table)
            if settings.table == nil { contents.notes.remarks += try choice.remarks(onChoosing: table) }
        }
        contents.options = settings.options
        if contents.options.dates == nil, CoreData.isStore(schema), contents.table[.date]?.holdsNumbers == true,
            settings.query == nil || CoreData.looksLikeItsDates(contents.table[.date])
        {
            contents.options.dates = .coreData
        }
        return contents
    }
}

extension Connection {
    func table(titled title: String, _ sql: String) throws -> RawTable {
        RawTable(title: title, columns: try Statement(sql, on: self).readColumns())
    }
}

extension DatabaseContents {
    /// The contents of a known program's file. Its query names columns as the fields are named, makes money out
    /// positive, and ends with a column that says why a row is left out, or is NULL.
    init(program: String, query: String, in connection: Connection) throws {
        self.init(table: try connection.table(titled: program, query), isNormalized: true)
        notes.source = program
        let reasons = table.columns.removeLast().texts
        for code in 1..<Int32(reasons.strings.count) {
            notes.leaveOut(reasons.codes.count { $0 == code }, reasons.strings[code] ?? "")
        }
        _ = table.keepRows { reasons.codes[$0] == 0 }
    }
}
