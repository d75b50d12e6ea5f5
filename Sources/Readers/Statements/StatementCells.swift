import Ledger

/// A statement's transactions as cells, which is all that the reader of a format has to give.
struct StatementCells {
    /// An account that the file names, though it may have no rows.
    struct Account {
        /// As the table's column of accounts has it.
        var identifier: String?
        var type: AccountType?
        /// The days that the file says it covers.
        var firstDay: Day?
        var lastDay: Day?
    }

    /// What the report calls the format, such as "CSV".
    var format: String
    var table: RawTable
    /// The line of the file that each row came from.
    var lines: [Int]
    /// A row's cells and identifiers. The rest of its source is filled in later.
    var source: @Sendable (_ row: Int) -> RowSource
    var leftOut: [Omission] = []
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

    /// The budgeting program that wrote it, whose categories are the owner's own.
    var program: String?
    var accounts: [Account] = []
    /// Whether accounts go by numbers, whose last digits are enough for a name.
    var hasAccountNumbers = false
    /// The number of a table's one account, if it shows one.
    var accountNumber: String?
    var bookingDates: RawColumn?

    /// The balances and totals that stand outside the rows.
    var figures: [StatedFigure] = []
    /// Whether the format says which figures are balances, and where they stand among the rows.
    var hasExactFigures = false
    /// Whether the format's reader has held the rows against totals already.
    var isProvenByTotals = false
    /// Whether it has also applied the flags, so that dates and amounts stand as they are.
    var hasFinalAmounts = false
    /// The rows that hold an account's opening balance, in an export of another program.
    var openingRows: Set<Int> = []
    /// The rows that only say that an earlier one never happened.
    var withdrawals: Set<Int> = []
    /// Fees that the balance may show to come on top of the amounts.
    var fees: RawColumn?
}
