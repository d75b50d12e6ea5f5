import Support

/// A database that is not read as a known program's: by the user's query, or from one table.
struct GenericDatabase {
    /// What messages call the file.
    let name: String
    let schema: Schema
    let connection: Connection

    func read(_ settings: SourceSettings, log: DiagnosticLog) throws -> DatabaseContents {
        var contents =
            if let query = settings.query {
                try CustomQuery(query: query, connection: connection, log: log).read()
            } else {
                try readTable(named: settings.table)
            }
        contents.options = settings.options
        if contents.options.dates == nil,
            hasCoreDataDates(contents.table, isFromQuery: settings.query != nil)
        {
            contents.options.dates = .coreData
        }
        return contents
    }

    private func readTable(named: SourceText?) throws -> DatabaseContents {
        let choice = TableChoice(schema: schema, connection: connection, databaseName: name)
        let table = try choice.choose(named)
        var contents =
            if CoreData.isEntity(table) {
                try CoreDataEntity(table: table, schema: schema, connection: connection).read()
            } else {
                try PlainTable(table: table, schema: schema, connection: connection).read()
            }
        if named == nil { contents.notes.remarks += try choice.remarks(onChoosing: table) }
        return contents
    }

    /// A query may have converted the store's time stamps already, so its numbers are looked at.
    private func hasCoreDataDates(_ table: RawTable, isFromQuery: Bool) -> Bool {
        guard CoreData.isStore(schema), let dates = table[.date], dates.holdsNumbers else {
            return false
        }
        return !isFromQuery || CoreData.looksLikeItsDates(dates)
    }
}
