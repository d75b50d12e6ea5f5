import Ledger

/// A statement's transactions as cells, which is all that the reader of a format has to give.
struct StatementCells {
    /// What the report calls the format, such as "CSV".
    var format: String
    var table: RawTable
    /// The line of the file that a row came from.
    var line: (Int) -> Int
    var leftOut: [Statement.Omission] = []
    /// What the format itself settles.
    var settled = ReadingOptions()
    /// The currency of rows that name none, where the file says it once.
    var currency: Currency?
    /// The same for every file of one shape, so that remembered answers serve only those.
    var layout: String
    /// The columns to remember for files of this layout, as `--columns` takes them.
    var columns: String?
    /// How the file was read, for the user to check.
    var remarks: [String] = []
}
