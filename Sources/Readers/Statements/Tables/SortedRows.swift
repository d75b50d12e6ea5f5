/// A table's rows, sorted into transactions and the rest.
/// A row that may be a faulty transaction counts as one, so that reading it reports the fault.
struct SortedRows {
    struct LeftOutRow {
        let row: Int
        let reason: Omission.Reason
    }

    private(set) var transactions: [Int] = []
    private(set) var leftOut: [LeftOutRow]
    /// Text that runs on below a transaction, by that transaction's position in `transactions`.
    private(set) var continuations: [Int: [String]] = [:]
    /// The positions in `transactions` of refunds that are marked as neither money in nor out.
    private(set) var refunds: Set<Int> = []
    /// Whether any row has a date of posting and no other.
    let usesPostingDates: Bool

    /// Throws at a second table, and at a row whose amount may have slipped into another cell.
    init(_ grid: Grid, survey: GridSurvey, finder: ColumnFinder, findsBalances: Bool) throws {
        leftOut = survey.rowsAbove
        var judge = RowJudge(grid, survey: survey, finder: finder, findsBalances: findsBalances)
        var lastUsedRow: Int?
        for row in grid.rows.dropFirst(survey.firstRow) {
            switch try judge.verdict(on: row, followsTransaction: lastUsedRow == row - 1) {
            case .transaction:
                transactions.append(row)
                lastUsedRow = row
            case .refund:
                refunds.insert(transactions.count)
                transactions.append(row)
                lastUsedRow = row
            case .continuation(let texts):
                continuations[transactions.count - 1, default: []] += texts
                lastUsedRow = row
            case .leftOut(let reason):
                leftOut.append(LeftOutRow(row: row, reason: reason))
            case .nothing:
                break
            }
        }
        usesPostingDates = judge.sawRowWithOnlyPostingDate
    }
}
