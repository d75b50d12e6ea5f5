import Support

/// One sheet of a workbook as a grid of text, with its dates written out.
struct Sheet {
    let name: String
    private(set) var grid = Grid()
    private(set) var columnsWithNumbers: Set<Int> = []
    private let values: SheetValues
    /// Some writers give dates no style, and then only the header shows them.
    private var columnsHeadedAsDates: [Int] = []

    init(name: String, values: SheetValues) {
        self.name = name
        self.values = values
    }

    var holdsTransactions: Bool { GridSurvey(grid)?.columns.first?.cells.isEmpty == false }

    /// Adds a `row` element, without any cells that lie beyond the widest table.
    mutating func append(_ row: Element) {
        var nextColumn = 0
        for cell in row.all("c") {
            let column = max(nextColumn, Self.column(namedBy: cell) ?? nextColumn)
            guard column < GridSurvey.widestTable else { break }
            for _ in nextColumn..<column { grid.append(cell: "") }
            append(cell, inColumn: column)
            nextColumn = column + 1
        }
        let number = row.attributes["r"].flatMap { Int($0) }
        grid.endRow(origin: number ?? grid.rows.count + 1)
        noteHeader()
    }

    private mutating func append(_ cell: Element, inColumn column: Int) {
        switch values.value(of: cell, isUnderDateHeading: columnsHeadedAsDates.contains(column)) {
        case .text(let text):
            grid.append(cell: text)
        case .number(let digits):
            grid.append(cell: digits)
            columnsWithNumbers.insert(column)
        }
    }

    /// If the last row is a header, notes which of its columns are for dates.
    private mutating func noteHeader() {
        guard grid.rows.count <= TableOutline.linesAboveHeader else { return }
        let cells = grid.cells(inRow: grid.rows.count - 1)
        guard TableOutline.isHeader(cells) else { return }
        columnsHeadedAsDates = TableOutline.dateColumns(under: cells)
    }

    /// Empty cells are left out of the file, so a cell names its column in up to three letters:
    /// `A7` is in column 0, and `AA7` in column 26.
    private static func column(namedBy cell: Element) -> Int? {
        guard let reference = cell.attributes["r"] else { return nil }
        let letters = reference.utf8.prefix(while: \.isLetter).prefix(3)
        guard !letters.isEmpty else { return nil }
        var number = 0
        for letter in letters {
            // The low five bits of an ASCII letter of either case count from A as 1.
            let placeInAlphabet = Int(letter & 0x1F)
            number = number * 26 + placeInAlphabet
        }
        return number - 1
    }
}
