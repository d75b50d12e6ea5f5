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
