import Ledger

/// A database's rows as cells, with what its kind says about how to read them.
package struct DatabaseContents: Sendable {
    package var table: RawTable
    package var notes = ReadingNotes()
    package var options = ReadingOptions()
    /// Whether money out is positive already and `kind` holds kinds.
    package var isNormalized = false
    /// The currency that the database keeps its books in, if it says.
    package var currency: Currency?
    package var rates = ExchangeRates()
    /// The currencies whose rate looks like a placeholder. The user is told only of those needed.
    package var doubtfulRates: [String] = []
    /// Nil unless they were asked for, and the database keeps them.
    package var accounts: AccountReading?
    /// Nil for any database but the own store.
    package var storeFacts: RowFacts<Int>?

    package var isOwnStore: Bool { storeFacts != nil }

    package init(
        table: RawTable, options: ReadingOptions = ReadingOptions(), isNormalized: Bool = false
    ) {
        self.table = table
        self.options = options
        self.isNormalized = isNormalized
    }

    /// The contents of a known program's file. Its query names columns as the fields are named,
    /// and makes money out positive. If its last column is `reason`, that says why a row is left
    /// out, or is NULL.
    init(program: String, query: String, in connection: Connection) throws {
        self.init(ofProgram: try connection.table(titled: program, query))
    }

    /// The same from a table that is titled with the program's name.
    init(ofProgram cells: RawTable) {
        self.init(table: cells, isNormalized: true)
        notes.source = table.title
        guard table.columns.last?.name == "reason" else { return }
        let reasons = table.columns.removeLast().texts
        for code in reasons.strings.textCodes {
            guard let reason = reasons.strings[code] else { continue }
            notes.leaveOut(reasons.codes.count { $0 == code }, reason)
        }
        let noReason: Code = 0
        _ = table.keepRows { row in reasons.codes[row] == noReason }
    }

    /// Adds a column that has each row's paths, one on a line.
    mutating func add(_ attachments: [[String?]], as field: Field) {
        guard !attachments.isEmpty, let ids = table[.id] else { return }
        let byID = Dictionary(grouping: attachments) { $0[0] }
        let paths = (0..<table.count).lazy.map { row in
            byID[ids.text(at: row)]?.compactMap { $0[1] }.joined(separator: "\n")
        }
        table.columns.append(RawColumn(name: field.name, texts: paths))
    }

    /// Hands the cells over, so that their memory is free once they are read.
    package mutating func takeTable() -> RawTable {
        defer { table.columns = [] }
        return table
    }
}
