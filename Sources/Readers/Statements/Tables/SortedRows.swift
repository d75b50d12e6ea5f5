import Ledger
import Support

/// A table's rows, sorted into transactions and the rest.
/// A row that may be a faulty transaction counts as one, so that reading it reports the fault.
struct SortedRows {
    private enum Verdict {
        case transaction
        case leftOut(String)
        /// Text that runs on from the transaction above.
        case continuation([String])
        /// An empty row, or the header again.
        case nothing
    }

    private(set) var transactions: [Int] = []
    private(set) var leftOut: [(row: Int, reason: String)]
    /// Text that runs on below a transaction, by that transaction's position.
    private(set) var continuations: [Int: [String]] = [:]
    private(set) var usesPostingDates = false

    private let grid: Grid
    private let headings: [String]?
    private let usualWidth: Int
    private let date: Int
    private let postingDate: Int?
    private let everyDate: Set<Int>
    private let money: [Int]
    private let texts: [Int]
    private let status: Int?
    private let direction: Int?

    private let isDate: CellTest
    private let isBlank: CellTest
    private let isPending: CellTest
    private let hasFailed: CellTest
    private let isBalance: CellTest
    private let isNeutral: CellTest
    private var isUnderPendingTitle: Bool
    private var lastUsed: Int?

    init(_ grid: Grid, survey: GridSurvey, roles: [ColumnRole: Int], postingDate: Int?) throws {
        self.grid = grid
        headings = survey.header.map(grid.cells)
        usualWidth = survey.usualWidth
        leftOut = survey.rowsOfOtherTables.map { ($0, "in another table, with other columns") }

        date = roles[.date] ?? 0
        self.postingDate = postingDate
        let dated = survey.columns.filter {
            $0.words.dateRank != nil && $0.cells.contains(where: \.isDate)
        }
        everyDate = Set([date] + dated.map(\.index))
        money = ColumnRole.money.compactMap { roles[$0] }
        texts = [ColumnRole.name, .notes].compactMap { roles[$0] }
        status = survey.columns.first(where: \.isStatus)?.index
        direction = roles[.direction]

        isDate = CellTest(grid, \.isDate)
        isBlank = CellTest(grid) { $0.utf8.last?.isDigit != true && AmountColumn.isBlank($0) }
        isPending = CellTest(grid, RowWords.isPending)
        hasFailed = CellTest(grid, RowWords.hasFailed)
        isBalance = CellTest(grid, RowWords.isBalance)
        isNeutral = CellTest(grid, RowWords.isNeutral)
        let above = (0..<(survey.header ?? 0)).map { grid.cells(inRow: $0).filter { !$0.isEmpty } }
            .last { !$0.isEmpty }
        isUnderPendingTitle =
            above.map { $0.count == 1 && RowWords.titlesPendingRows($0[0]) } ?? false

        for row in grid.rows.dropFirst(survey.firstRow) { record(try verdict(on: row), on: row) }
    }

    private mutating func record(_ verdict: Verdict, on row: Int) {
        switch verdict {
        case .nothing: return
        case .leftOut(let reason): return leftOut.append((row, reason))
        case .transaction: transactions.append(row)
        case .continuation(let texts): continuations[transactions.count - 1, default: []] += texts
        }
        lastUsed = row
    }

    private mutating func verdict(on row: Int) throws -> Verdict {
        let isOnlyPosted = isBlank(row, date) && isDate(row, postingDate)
        if isOnlyPosted { usesPostingDates = true }
        let hasAmount = money.contains { !isBlank(row, $0) }
        if hasAmount, isMarkedPending(row) { return .leftOut("pending") }
        if hasFailed(row, status) { return .leftOut("declined or cancelled") }
        guard isDate(row, date) || isOnlyPosted else { return try verdict(onUndated: row) }
        guard hasAmount else { return .leftOut("no amount") }
        if isBalance(row, texts.first { grid.code(row: row, column: $0) != 0 }) {
            return .leftOut("a balance")
        }
        if isNeutral(row, direction) { return .leftOut("marked as neither money in nor out") }
        if let headings, grid.width(ofRow: row) > headings.count {
            try checkLongRow(row, under: headings)
        }
        return .transaction
    }

    private func isMarkedPending(_ row: Int) -> Bool {
        isUnderPendingTitle || isPending(row, status)
            || everyDate.contains { !isDate(row, $0) && isPending(row, $0) }
    }

    private mutating func verdict(onUndated row: Int) throws -> Verdict {
        let cells = grid.cells(inRow: row)
        let filled = cells.indices.filter { !cells[$0].isEmpty }
        if filled.isEmpty || cells == headings { return .nothing }
        guard !TableOutline.isHeader(cells) else {
            throw Diagnostic(
                "a second table with other columns starts here", at: grid.span(ofRow: row),
                hint: "put each table in a file of its own")
        }
        let runsOn = lastUsed == row - 1 && cells.count > 1 && filled.allSatisfy(texts.contains)
        if runsOn, !RowWords.isTotal(cells.joined(separator: " ")) {
            return .continuation(filled.map { cells[$0] })
        }
        if filled == [0] { isUnderPendingTitle = RowWords.titlesPendingRows(cells[0]) }

        func cell(_ index: Int) -> String { cells.dropFirst(index).first ?? "" }
        guard money.contains(where: { cell($0).isAmount }) else {
            return .leftOut("not a transaction")
        }
        let isSum = cell(date).isAmount && !cell(date).utf8.allSatisfy(\.isDigit)
        let hasFaultyDate = cell(date).utf8.first?.isDigit == true && !isSum
        if hasFaultyDate { return .transaction }
        let words = cells.filter { !$0.isAmount }
        if RowWords.isTotal(words.joined(separator: " ")) { return .leftOut("a total or balance") }
        return words.contains(where: RowWords.titlesPendingRows)
            ? .leftOut("pending") : .transaction
    }

    /// A separator without quotes, in 1,200.50 or in a name, puts another number where the amount should be.
    private func checkLongRow(_ row: Int, under headings: [String]) throws {
        guard money.contains(where: { grid.code(row: row, column: $0 + 1) != 0 }) else { return }
        let isUnusual = grid.width(ofRow: row) > usualWidth
        // Rows that all end in a spare separator must stay cheap.
        guard
            isUnusual
                || money.contains(where: {
                    grid.strings[grid.code(row: row, column: $0)]?.utf8.contains {
                        $0.is(".") || $0.is(",")
                    } == false
                })
        else { return }
        let cells = grid.cells(inRow: row)
        let followed = money.filter { cells[$0 + 1].isAmount }
        let isSplit = followed.contains { index in
            cells[index].utf8.drop { !$0.isDigit }.allSatisfy(\.isDigit)
                && cells[index].utf8.last?.isDigit == true
                && (2...3).contains(cells[index + 1].utf8.prefix(while: \.isDigit).count)
                && (cells.last?.isEmpty == false || (isUnusual && index + 2 < cells.count))
        }
        let isShifted =
            isUnusual && followed.contains { index in texts.contains { $0 < index } }
            && (cells.last?.isEmpty == false || cells.count > headings.count + 1)
        guard isSplit || isShifted else { return }
        throw Diagnostic(
            "this row has more cells than the header, so its amount cannot be told",
            at: grid.span(ofRow: row),
            hint: "put quotes around the cell that holds the separator")
    }
}
