/// Where the table lies among the first rows of a grid, which may have titles and summaries above it.
struct TableOutline {
    static let linesAboveHeader = 100
    private static let sampleSize = 200

    /// Nil if the table has no header.
    private(set) var header: Int?
    /// The row where the table's body starts.
    private(set) var firstRow = 0
    private let rows: [[String]]
    private let headers: [Int]
    private let transactions: [Int]

    /// Nil if there is neither a header nor a row with a date and an amount.
    init?(_ grid: Grid) {
        let rows = grid.rows.prefix(Self.linesAboveHeader + Self.sampleSize).map(grid.cells)
        self.rows = rows
        headers = rows.indices.prefix(Self.linesAboveHeader).filter { Self.isHeader(rows[$0]) }
        transactions = rows.indices.filter { Self.looksLikeTransaction(rows[$0]) }
        // A summary above the table may have a header too, but fewer rows follow it.
        if let best = headers.max(by: { transactionCount(below: $0) < transactionCount(below: $1) })
        {
            header = best
            firstRow = best + 1
        } else if let first = startOfCommonestShape {
            header = unknownHeader(above: first)
            firstRow = first
        } else {
            return nil
        }
    }

    var headings: [String] { header.map { rows[$0] } ?? [] }
    /// The cells of the table's first transactions.
    var sample: [[String]] { transactions.filter { $0 >= firstRow }.map { rows[$0] } }
    /// Rows above the table that look like transactions and have a header of their own.
    var rowsOfOtherTables: [Int] {
        transactions.filter { $0 < firstRow && $0 > headers.first ?? .max }
    }

    /// Whether a row names a date and an amount, and holds neither.
    static func isHeader(_ cells: [String]) -> Bool {
        guard cells.count > 1, !cells.contains(where: { $0.isDate || $0.isAmount }) else {
            return false
        }
        let words = cells.filter { $0.count <= 60 }.map(HeaderWords.init)
        guard let date = words.firstIndex(where: { $0.dateRank != nil }) else { return false }
        return words.indices.contains { $0 != date && words[$0].namesMoney }
    }

    /// The columns whose headings name a date and no money.
    static func dateColumns(under headings: [String]) -> [Int] {
        let words = headings.map(HeaderWords.init)
        return words.indices.filter {
            words[$0].dateRank != nil && !words[$0].namesMoney && !words[$0].isBalance
        }
    }

    private static func looksLikeTransaction(_ cells: [String]) -> Bool {
        guard let date = cells.firstIndex(where: \.isDate) else { return false }
        return cells.indices.contains { $0 != date && cells[$0].isAmount }
    }

    private func transactionCount(below header: Int) -> Int {
        let end = headers.first { $0 > header && rows[$0] != rows[header] } ?? .max
        return transactions.count { $0 > header && $0 < end }
    }

    /// Lines above a table have dates and amounts too, but not in its columns.
    private var startOfCommonestShape: Int? {
        func dateColumn(_ row: Int) -> Int? { rows[row].firstIndex(where: \.isDate) }
        let shapes = Dictionary(grouping: transactions, by: dateColumn).values
        guard var first = shapes.max(by: { ($0.count, $0[0]) < ($1.count, $1[0]) })?.first else {
            return nil
        }
        // A first row whose amount is faulty belongs to the table all the same.
        while first > 0, rows[first - 1].count == rows[first].count,
            dateColumn(first - 1) == dateColumn(first)
        {
            first -= 1
        }
        return first
    }

    /// A row of words above the body is a header, though none of them is known.
    private func unknownHeader(above first: Int) -> Int? {
        guard let above = rows[..<first].lastIndex(where: { $0.contains { !$0.isEmpty } }) else {
            return nil
        }
        let wordCount = rows[above].count { $0.contains(where: \.isLetter) }
        let fillsColumns = wordCount >= max(2, rows[first].count { !$0.isEmpty } - 1)
        return fillsColumns && !rows[above].contains(where: \.isAmount) ? above : nil
    }
}
