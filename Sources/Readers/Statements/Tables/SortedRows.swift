/// A table's rows, sorted into transactions and the rest.
/// A row that may be a faulty transaction counts as one, so that reading it reports the fault.
struct SortedRows {
    struct Omission {
        let row: Int
        let reason: String
    }

    private(set) var transactions: [Int] = []
    private(set) var leftOut: [Omission]
    /// Text that runs on below a transaction, by that transaction's position in `transactions`.
    private(set) var continuations: [Int: [String]] = [:]
    /// Whether any row has a date of posting and no other.
    let usesPostingDates: Bool

    /// Throws at a second table, and at a row whose amount may have slipped into another cell.
    init(_ grid: Grid, survey: GridSurvey, finder: ColumnFinder) throws {
        leftOut = survey.rowsOfOtherTables.map { row in
            Omission(row: row, reason: "in another table, with other columns")
        }
        var judge = RowJudge(grid, survey: survey, finder: finder)
        var lastUsedRow: Int?
        for row in grid.rows.dropFirst(survey.firstRow) {
            switch try judge.verdict(on: row, followsTransaction: lastUsedRow == row - 1) {
            case .transaction:
                transactions.append(row)
                lastUsedRow = row
            case .continuation(let texts):
                continuations[transactions.count - 1, default: []] += texts
                lastUsedRow = row
            case .leftOut(let reason):
                leftOut.append(Omission(row: row, reason: reason))
            case .nothing:
                break
            }
        }
        usesPostingDates = judge.sawRowWithOnlyPostingDate
    }
}
