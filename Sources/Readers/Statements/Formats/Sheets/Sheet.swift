import Ledger
import Support

/// One sheet of any kind of workbook as a grid of text, with its dates written out.
struct Sheet {
    enum Value {
        /// A date is text too, as YYYY-MM-DD.
        case text(String)
        case number(Double)
    }

    struct PlacedValue {
        let column: Int
        let value: Value
    }

    let name: String
    let isHidden: Bool
    private let epoch: SpreadsheetEpoch
    private(set) var grid = Grid()
    private(set) var columnsWithNumbers: Set<Int> = []
    /// With those of the sheets before it, since the limit is for the whole workbook.
    private(set) var cellCount: Int
    /// Some writers give dates no style, and then only the header shows them.
    private var columnsHeadedAsDates: [Int] = []

    init(
        name: String, isHidden: Bool = false, epoch: SpreadsheetEpoch = .from1900,
        after previous: Sheet?
    ) {
        self.name = name
        self.isHidden = isHidden
        self.epoch = epoch
        cellCount = previous?.cellCount ?? 0
    }

    var holdsTransactions: Bool { GridSurvey(grid)?.columns.first?.cells.isEmpty == false }

    /// Adds a row, without any cells that lie beyond the widest table. Throws past the limits.
    mutating func append(_ cells: [PlacedValue], number: Int? = nil) throws {
        var nextColumn = 0
        for cell in cells where cell.column < GridSurvey.widestTable && cell.column >= nextColumn {
            for _ in nextColumn..<cell.column { grid.append(cell: "") }
            append(cell)
            nextColumn = cell.column + 1
        }
        grid.endRow(origin: number ?? grid.rows.count + 1)
        cellCount += max(1, nextColumn)
        guard grid.rows.count <= Limits.sheetRows, cellCount <= Limits.sheetCells else {
            throw Diagnostic(
                "it has more than the limit of \(Limits.sheetRows.withSeparators) rows in a sheet, or \(Limits.sheetCells.withSeparators) cells",
                hint: "download shorter periods")
        }
        noteHeader()
    }

    private mutating func append(_ cell: PlacedValue) {
        switch cell.value {
        case .text(let text):
            grid.append(cell: text.trimmed)
        case .number(let number):
            if columnsHeadedAsDates.contains(cell.column), let day = epoch.day(number) {
                grid.append(cell: day.iso)
            } else {
                grid.append(cell: DecimalNumber(number)?.shortest.text ?? number.description)
                columnsWithNumbers.insert(cell.column)
            }
        }
    }

    /// If the last row is a header, notes which of its columns are for dates.
    private mutating func noteHeader() {
        guard grid.rows.count <= TableOutline.linesAboveHeader else { return }
        let cells = grid.cells(inRow: grid.rows.count - 1)
        guard TableOutline.isHeader(cells) else { return }
        columnsHeadedAsDates = TableOutline.dateColumns(under: cells)
    }
}
