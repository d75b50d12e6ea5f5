import Intake

/// What the cells of a grid look like: where its table starts, and what each column holds.
struct GridSurvey {
    struct Column {
        let index: Int
        let heading: String
        let words: HeaderWords
        /// The cells of the first rows that are transactions, empty ones included.
        let cells: [String]

        var filled: [String] { cells.filter { !AmountColumn.isBlank($0) } }
        var holdsDates: Bool { mostly { $0.isDate } }
        var holdsAmounts: Bool { mostly { $0.isAmount } }
        var holdsNegatives: Bool { filled.contains { WrittenAmount($0.utf8)?.isNegative == true } }
        var holdsWords: Bool {
            mostly { $0.contains(where: \.isLetter) && !$0.isAmount && !$0.isDate }
        }
        var holdsCurrencies: Bool { mostly { CurrencySigns.currency(for: $0) != nil } }
        var isStatus: Bool {
            words.isStatus
                || (!words.isKnown && !words.isNotes && !filled.isEmpty && filled.allSatisfy(RowWords.isStatus))
        }
        var variety: Int { Set(filled).count }

        func mostly(_ test: (String) -> Bool) -> Bool { filled.count(where: test) * 2 > filled.count }
    }

    private static let linesAboveHeader = 100
    private static let sampleSize = 200

    /// Nil if the table has no header.
    let header: Int?
    /// The row where the table's body starts.
    let firstRow: Int
    let columns: [Column]
    /// How many cells a transaction's row usually has.
    let usualWidth: Int
    /// Rows above the table that look like transactions and have a header of their own.
    let rowsOfOtherTables: [Int]

    /// Nil if there is neither a header nor a row with a date and an amount.
    init?(_ grid: Grid) {
        func isDate(_ cell: String) -> Bool { cell.isDate }
        func looksLikeTransaction(_ cells: [String]) -> Bool {
            guard let date = cells.firstIndex(where: isDate) else { return false }
            return cells.indices.contains { $0 != date && cells[$0].isAmount }
        }
        let start = grid.rows.prefix(Self.linesAboveHeader + Self.sampleSize).map(grid.cells)
        let named = start.indices.prefix(Self.linesAboveHeader).filter { Self.isHeader(start[$0]) }
        let transactions = start.indices.filter { looksLikeTransaction(start[$0]) }
        // A summary above the table may have a header too, but fewer rows follow it.
        func rowsBelow(_ header: Int) -> Int {
            let end = named.first { $0 > header && start[$0] != start[header] } ?? .max
            return transactions.count { $0 > header && $0 < end }
        }
        if let best = named.first(where: { header in named.allSatisfy { rowsBelow($0) <= rowsBelow(header) } }) {
            (header, firstRow) = (best, best + 1)
        } else {
            // Lines above a table have dates and amounts too, but not its shape.
            let widths = Dictionary(grouping: transactions) { start[$0].firstIndex(where: isDate) }
            guard let body = widths.values.max(by: { ($0.count, $0[0]) < ($1.count, $1[0]) }), var first = body.first
            else { return nil }
            // A first row whose amount is faulty belongs to the table all the same.
            while first > 0, start[first - 1].count == start[first].count,
                start[first - 1].firstIndex(where: isDate) == start[first].firstIndex(where: isDate)
            { first -= 1 }
            let above = start[..<first].lastIndex { $0.contains { !$0.isEmpty } }
            let isHeader = above.map {
                start[$0].count { $0.contains(where: \.isLetter) } >= max(2, start[first].count { !$0.isEmpty } - 1)
                    && !start[$0].contains { $0.isAmount }
            }
            (header, firstRow) = (isHeader == true ? above : nil, first)
        }
        let headings = header.map { start[$0] } ?? []
        let sample = transactions.filter { [firstRow] in $0 >= firstRow }.map { start[$0] }
        usualWidth = sample.map(\.count).sorted().dropFirst(max(0, sample.count - 1) / 2).first ?? 0
        rowsOfOtherTables = transactions.filter { [firstRow] in $0 < firstRow && $0 > named.first ?? .max }
        columns = (0..<min(500, max(headings.count, sample.map(\.count).max() ?? 0))).map { index in
            let heading = headings.dropFirst(index).first ?? ""
            return Column(
                index: index, heading: heading, words: HeaderWords(heading),
                cells: sample.map { $0.dropFirst(index).first ?? "" })
        }
    }

    /// Whether a row names a date and an amount, and holds neither.
    static func isHeader(_ cells: [String]) -> Bool {
        guard cells.count > 1, !cells.contains(where: { $0.isDate || $0.isAmount })
        else { return false }
        let words = cells.filter { $0.count <= 60 }.map(HeaderWords.init)
        guard let date = words.firstIndex(where: { $0.dateRank != nil }) else { return false }
        return words.indices.contains { $0 != date && words[$0].namesMoney }
    }
}
