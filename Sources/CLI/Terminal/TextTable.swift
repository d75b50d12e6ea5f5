import Support

/// Columns lined up for a terminal. Long cells are cut, and control characters are spelled out.
struct TextTable {
    private static let widestCell = 48
    private static let gap = "  "

    let headings: [String]
    /// The headings of the columns that hold numbers.
    let rightAligned: Set<String>
    /// Each has a cell for each heading.
    let rows: [[String]]

    /// No line ends in a space.
    var lines: [String] {
        let shownRows = ([headings] + rows).map { cells in
            cells.map { $0.printable.shortened(toWidth: Self.widestCell) }
        }
        let widths = headings.indices.map { column in
            shownRows.map { $0[column].displayWidth }.max() ?? 0
        }
        return shownRows.map { line(of: $0, widths: widths) }
    }

    private func line(of cells: [String], widths: [Int]) -> String {
        var line = ""
        for (column, cell) in cells.enumerated() {
            let padding = String(repeating: " ", count: widths[column] - cell.displayWidth)
            line += rightAligned.contains(headings[column]) ? padding + cell : cell + padding
            line += Self.gap
        }
        while line.last == " " { line.removeLast() }
        return line
    }
}
