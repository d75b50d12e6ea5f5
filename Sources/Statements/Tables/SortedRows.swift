import Basics
import Diagnostics
import Intake
import Ledger

/// A table's rows, sorted into transactions and the rest.
/// A row that may be a faulty transaction counts as one, so that reading it reports the fault.
struct SortedRows {
    private(set) var transactions: [Int] = []
    private(set) var leftOut: [(row: Int, reason: String)]
    /// Text that runs on below a transaction, by that transaction's position.
    private(set) var continuations: [Int: [String]] = [:]
    private(set) var usesPostingDates = false

    private let grid: Grid
    private let date: Int
    private let money: [Int]
    private let texts: [Int]

    init(_ grid: Grid, survey: GridSurvey, roles: [ColumnRole: Int], postingDate: Int?) throws {
        self.grid = grid
        date = roles[.date] ?? 0
        money = ColumnRole.money.compactMap { roles[$0] }
        texts = [ColumnRole.name, .notes].compactMap { roles[$0] }
        leftOut = survey.rowsOfOtherTables.map { ($0, "in another table, with other columns") }

        let strings = grid.strings
        let status = survey.columns.first(where: \.isStatus)?.index
        let direction = roles[.direction]
        let otherDates = survey.columns.filter { column in
            column.words.dateRank != nil && column.cells.contains { $0.isDate }
        }
        let dates = Set([date] + otherDates.map(\.index))
        let headings = survey.header.map(grid.cells)
        var isDate = CellTest(strings) { $0.isDate }
        var isBlank = CellTest(strings) { $0.utf8.last?.isDigit != true && AmountColumn.isBlank($0) }
        var isPending = CellTest(strings, RowWords.isPending)
        var hasFailed = CellTest(strings, RowWords.hasFailed)
        var isBalance = CellTest(strings, RowWords.isBalance)
        var isNeutral = CellTest(strings, RowWords.isNeutral)

        let above = (0..<(survey.header ?? 0)).map { grid.cells(inRow: $0).filter { !$0.isEmpty } }.last { !$0.isEmpty }
        var isUnderPendingTitle = above.map { $0.count == 1 && RowWords.titlesPendingRows($0[0]) } ?? false
        var lastUsed = -2
        for row in grid.rows.dropFirst(survey.firstRow) {
            func code(_ column: Int?) -> Int32 { column.map { grid.code(row: row, column: $0) } ?? 0 }
            let isOnlyPosted = isBlank(code(date)) && isDate(code(postingDate))
            if isOnlyPosted { usesPostingDates = true }
            let hasDate = isDate(code(date)) || isOnlyPosted
            let hasAmount = money.contains { !isBlank(code($0)) }
            var reason: String?
            if hasAmount,
                isUnderPendingTitle || isPending(code(status))
                    || dates.contains(where: { !isDate(code($0)) && isPending(code($0)) })
            {
                reason = "pending"
            } else if hasFailed(code(status)) {
                reason = "declined or cancelled"
            } else if hasDate {
                if !hasAmount {
                    reason = "no amount"
                } else if isBalance(texts.lazy.map(code).first { $0 != 0 } ?? 0) {
                    reason = "a balance"
                } else if isNeutral(code(direction)) {
                    reason = "marked as neither money in nor out"
                } else if let headings, grid.width(ofRow: row) > headings.count {
                    try checkLongRow(row, under: headings, usualWidth: survey.usualWidth)
                }
            } else {
                let cells = grid.cells(inRow: row)
                let filled = cells.indices.filter { !cells[$0].isEmpty }
                if filled.isEmpty || cells == headings { continue }
                guard !GridSurvey.isHeader(cells) else {
                    throw Diagnostic(
                        "a second table with other columns starts here", at: grid.span(ofRow: row),
                        hint: "put each table in a file of its own")
                }
                if lastUsed == row - 1, cells.count > 1, filled.allSatisfy(texts.contains),
                    !RowWords.isTotal(cells.joined(separator: " "))
                {
                    continuations[transactions.count - 1, default: []] += filled.map { cells[$0] }
                    lastUsed = row
                    continue
                }
                if filled == [0] { isUnderPendingTitle = RowWords.titlesPendingRows(cells[0]) }
                reason = self.reason(forUndated: cells)
            }
            if let reason {
                leftOut.append((row, reason))
            } else {
                transactions.append(row)
                lastUsed = row
            }
        }
    }

    /// Nil for a row that looks like a transaction whose date is wrong or missing.
    private func reason(forUndated cells: [String]) -> String? {
        func cell(_ index: Int) -> String { cells.dropFirst(index).first ?? "" }
        guard money.contains(where: { cell($0).isAmount }) else { return "not a transaction" }
        let isSum = cell(date).isAmount && !cell(date).utf8.allSatisfy(\.isDigit)
        guard cell(date).utf8.first?.isDigit != true || isSum else { return nil }
        let words = cells.filter { !$0.isAmount }
        return RowWords.isTotal(words.joined(separator: " "))
            ? "a total or balance" : words.contains(where: RowWords.titlesPendingRows) ? "pending" : nil
    }

    /// A separator without quotes, in 1,200.50 or in a name, puts another number where the amount should be.
    private func checkLongRow(_ row: Int, under headings: [String], usualWidth: Int) throws {
        guard money.contains(where: { grid.code(row: row, column: $0 + 1) != 0 }) else { return }
        let isUnusual = grid.width(ofRow: row) > usualWidth
        // Rows that all end in a spare separator must stay cheap.
        guard
            isUnusual
                || money.contains(where: {
                    grid.strings[grid.code(row: row, column: $0)]?.utf8.contains { $0.is(".") || $0.is(",") } == false
                })
        else { return }
        let cells = grid.cells(inRow: row)
        let followed = money.filter { cells[$0 + 1].isAmount }
        let isSplit = followed.contains { index in
            cells[index].utf8.drop { !$0.isDigit }.allSatisfy(\.isDigit) && cells[index].utf8.last?.isDigit == true
                && (2...3).contains(cells[index + 1].utf8.prefix(while: \.isDigit).count)
                && (cells.last?.isEmpty == false || (isUnusual && index + 2 < cells.count))
        }
        let isShifted =
            isUnusual && followed.contains { index in texts.contains { $0 < index } }
            && (cells.last?.isEmpty == false || cells.count > headings.count + 1)
        guard isSplit || isShifted else { return }
        throw Diagnostic(
            "this row has more cells than the header, so its amount cannot be told", at: grid.span(ofRow: row),
            hint: "put quotes around the cell that holds the separator")
    }
}
