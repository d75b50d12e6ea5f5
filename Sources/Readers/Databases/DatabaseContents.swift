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
    package var pinnedIDs: [Field: Set<Int>] = [:]

    package init(
        table: RawTable, options: ReadingOptions = ReadingOptions(), isNormalized: Bool = false
    ) {
        self.table = table
        self.options = options
        self.isNormalized = isNormalized
    }

    /// Hands the cells over, so that their memory is free once they are read.
    package mutating func takeTable() -> RawTable {
        defer { table.columns = [] }
        return table
    }

    /// The rows whose field was set by hand, which rules leave alone.
    package func pinnedRows(in ledger: Ledger) -> [Field: [Row]] {
        guard case .scaled(let ids, _) = ledger[.id] else { return [:] }
        return pinnedIDs.mapValues { pinned in
            ledger.rows(of: nil).filter { pinned.contains(ids[$0]) }
        }
    }
}

extension DatabaseContents {
    /// The contents of a known program's file. Its query names columns as the fields are named, makes money out
    /// positive, and ends with a column that says why a row is left out, or is NULL.
    init(program: String, query: String, in connection: Connection) throws {
        self.init(table: try connection.table(titled: program, query), isNormalized: true)
        notes.source = program
        let reasons = table.columns.removeLast().texts
        for code in reasons.strings.textCodes {
            notes.leaveOut(reasons.codes.count { $0 == code }, reasons.strings[code] ?? "")
        }
        _ = table.keepRows { reasons.codes[$0] == 0 }
    }
}
