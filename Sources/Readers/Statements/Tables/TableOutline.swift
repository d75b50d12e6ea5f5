import Support

/// Where the table lies among the first rows of a grid, which may have titles and summaries above
/// it.
///
/// A summary may have a header too, so the header with the most transactions under it wins. With no
/// known header, the table is the rows that have their dates in the commonest column. In a file
/// that someone has sorted, the header may stand among the rows or below them.
struct TableOutline {
    /// How far down a header is looked for.
    static let linesAboveHeader = 100
    /// A longer cell is a sentence that happens to mention a date or an amount.
    private static let longestHeading = 60

    /// Nil if the table has no header.
    private(set) var header: Int?
    /// The row where the table's body starts.
    private(set) var firstRow = 0
    private(set) var headings: [String] = []
    private let rows: [[String]]
    /// The rows that look like headers, and those that look like transactions.
    private let headers: [Int]
    private let transactions: [Int]

    /// Nil if there is neither a header nor a row with a date and an amount.
    init?(_ grid: Grid) {
        let rows = grid.rows.prefix(Self.linesAboveHeader + ColumnSample.size).map(grid.cells)
        self.rows = rows
        headers = rows.indices.prefix(Self.linesAboveHeader).filter { Self.isHeader(rows[$0]) }
        transactions = rows.indices.filter { Self.looksLikeTransaction(rows[$0]) }
        if let best = headerOfLongestTable {
            header = best
            firstRow = areSortedRows(rows[..<best], of: rows[best]) ? 0 : best + 1
        } else if let first = startOfCommonestShape {
            header = unknownHeader(above: first)
            firstRow = first
        } else {
            return nil
        }
        if header == nil, let last = grid.rows.last(where: { grid.width(ofRow: $0) > 1 }),
            Self.isHeader(grid.cells(inRow: last)),
            areSortedRows(rows.prefix(last), of: grid.cells(inRow: last))
        {
            header = last
        }
        headings = header.map(grid.cells) ?? []
    }

    /// Whether all that stands above a header are rows with their dates under its heading for one.
    private func areSortedRows(_ above: ArraySlice<[String]>, of headings: [String]) -> Bool {
        let filled = above.filter { cells in cells.contains { !$0.isEmpty } }
        let dateColumns = Self.dateColumns(under: headings)
        return !filled.isEmpty
            && filled.allSatisfy { cells in
                abs(cells.count - headings.count) <= 1
                    && dateColumns.contains { cells.cell(at: $0).isDate }
                    && headings.indices.contains {
                        HeaderWords(headings[$0]).namesMoney && cells.cell(at: $0).isAmount
                    }
            }
    }

    /// The cells of the table's first transactions.
    var sample: [[String]] { transactions.filter { $0 >= firstRow }.map { rows[$0] } }

    /// Rows above the table that look like transactions, and why they are none of its own.
    var rowsAbove: [SortedRows.LeftOutRow] {
        // With no header to mark the table's start, any line above may be a damaged row.
        let doubtful =
            header == nil ? (0..<firstRow).filter { !rows[$0].allSatisfy(\.isEmpty) } : transactions
        return doubtful.filter { $0 < firstRow }.map { row in
            let hasOwnHeader = headers.first.map { $0 < row } ?? false
            return SortedRows.LeftOutRow(row: row, reason: hasOwnHeader ? .otherTable : .aboveTable)
        }
    }

    /// Whether a row names a date and an amount, and holds neither.
    static func isHeader(_ cells: [String]) -> Bool {
        guard cells.count > 1, !cells.contains(where: { $0.isDate || $0.isAmount }) else {
            return false
        }
        let words = cells.filter { $0.count <= longestHeading }.map(HeaderWords.init)
        guard let date = words.firstIndex(where: \.isDate) else { return false }
        return words.indices.contains { $0 != date && words[$0].namesMoney }
    }

    /// The columns whose headings name a date and no money.
    static func dateColumns(under headings: [String]) -> [Int] {
        headings.indices.filter { index in
            let words = HeaderWords(headings[index])
            return words.isDate && !words.namesMoney && !words.isBalance
        }
    }

    static func looksLikeTransaction(_ cells: [String]) -> Bool {
        guard let date = cells.firstIndex(where: \.isDate) else { return false }
        return cells.indices.contains { $0 != date && cells[$0].isAmount }
    }

    private var headerOfLongestTable: Int? {
        headers.max { transactionCount(below: $0) < transactionCount(below: $1) }
    }

    /// A table runs on past copies of its own header, to the next that differs.
    private func transactionCount(below header: Int) -> Int {
        let end = headers.first { $0 > header && rows[$0] != rows[header] } ?? rows.endIndex
        return transactions.count { $0 > header && $0 < end }
    }

    /// Lines above a table have dates and amounts too, but not in its columns. Of two shapes that
    /// are as common, the lower is the table.
    private var startOfCommonestShape: Int? {
        let shapes = Dictionary(grouping: transactions, by: dateColumn).values
        let longest = shapes.map(\.count).max()
        let starts = shapes.filter { $0.count == longest }.compactMap(\.first)
        guard var first = starts.max() else { return nil }
        // A first row whose amount or date is faulty belongs to the table all the same.
        while first > 0, haveOneShape(first - 1, first) { first -= 1 }
        return first
    }

    private func dateColumn(inRow row: Int) -> Int? { rows[row].firstIndex(where: \.isDate) }

    private func haveOneShape(_ row: Int, _ other: Int) -> Bool {
        guard rows[row].count == rows[other].count else { return false }
        guard let date = dateColumn(inRow: other), dateColumn(inRow: row) != date else {
            return true
        }
        let amounts = rows[other].indices.filter { $0 != date && rows[other][$0].isAmount }
        return rows[row][date].utf8.contains(where: \.isDigit)
            && amounts.contains { rows[row][$0].isAmount }
    }

    /// A row of words above the body is a header, though none of them is known. One column may
    /// lack a heading.
    private func unknownHeader(above first: Int) -> Int? {
        let above = rows[..<first].lastIndex { cells in cells.contains { !$0.isEmpty } }
        guard let above, !rows[above].contains(where: \.isAmount) else { return nil }
        let wordCount = rows[above].count { $0.contains(where: \.isLetter) }
        let usedColumns = rows[first].count { !$0.isEmpty }
        return wordCount >= max(2, usedColumns - 1) ? above : nil
    }
}
