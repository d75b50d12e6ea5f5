import Diagnostics
import Intake
import Ledger

/// A statement's transactions as cells, which is all that the reader of a format has to give.
struct StatementCells {
    var format: String
    var table: RawTable
    /// The line of the file that a row came from.
    var line: (Int) -> Int
    var leftOut: [Statement.Omission] = []
    /// What the format itself settles.
    var settled = ReadingOptions()
    /// The currency of rows that name none, where the file says it once.
    var currency: Currency?
    var layout: String
    /// The columns to remember for files of this layout.
    var columns: String?
    var remarks: [String] = []
    /// Names for the rows of money in, where the payee is then the account's holder.
    var payers: RawColumn?
}

/// Gathers the transactions of a format whose fields have fixed meanings.
struct RecordList {
    private static let roles: [ColumnRole] = [
        .date, .amount, .name, .notes, .category, .account, .currency, .originalAmount, .originalCurrency, .kind,
    ]

    private var columns = roles.map { RawColumn(name: $0.rawValue) }
    private var lines: [Int] = []
    private var leftOut: [Statement.Omission] = []
    var remarks: [String] = []

    /// Money out is negative in `values`.
    mutating func add(_ values: [ColumnRole: String?], line: Int) {
        for (index, role) in Self.roles.enumerated() {
            columns[index].append((values[role] ?? nil).flatMap { $0.isEmpty ? nil : $0 })
        }
        lines.append(line)
    }

    mutating func leaveOut(line: Int, _ reason: String) {
        leftOut.append(Statement.Omission(line: line, reason: reason))
    }

    func cells(format: String, settled: ReadingOptions) -> StatementCells {
        StatementCells(
            format: format, table: RawTable(title: format, columns: columns), line: { [lines] in lines[$0] },
            leftOut: leftOut,
            settled: settled, layout: format, remarks: remarks)
    }
}
