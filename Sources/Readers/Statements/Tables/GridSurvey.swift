/// The table in a grid: where it starts, and a sample of each of its columns.
struct GridSurvey {
    /// Columns past this many are not looked at.
    static let widestTable = 500

    /// Nil if the table has no header.
    let header: Int?
    /// The row where the table's body starts.
    let firstRow: Int
    let columns: [ColumnSample]
    /// How many cells a transaction's row usually has.
    let usualWidth: Int
    /// Rows above the table that look like transactions.
    let rowsAbove: [SortedRows.LeftOutRow]

    /// The rows before the header, or before the body if that comes first.
    var preamble: Range<Int> { 0..<min(header ?? firstRow, firstRow) }

    /// Nil if there is neither a header nor a row with a date and an amount.
    init?(_ grid: Grid) {
        guard let outline = TableOutline(grid) else { return nil }
        header = outline.header
        firstRow = outline.firstRow
        rowsAbove = outline.rowsAbove

        let headings = outline.headings
        let sample = outline.sample
        let widths = sample.map(\.count).sorted()
        usualWidth = widths.isEmpty ? 0 : widths[(widths.count - 1) / 2]
        let columnCount = min(Self.widestTable, max(headings.count, widths.last ?? 0))
        columns = (0..<columnCount).map { index in
            ColumnSample(
                index: index, heading: headings.cell(at: index),
                cells: sample.map { $0.cell(at: index) })
        }
    }
}

extension [String] {
    /// A row's cell, which is empty if the row is shorter.
    func cell(at column: Int) -> String { column < count ? self[column] : "" }
}
