import Ledger

/// A table that a known budgeting program exported.
struct AppTable {
    private static var programs: [any AppExport.Type] {
        [Mint.self, YNAB.self, Monarch.self, Copilot.self, FireflyIII.self]
    }

    private let program: any AppExport.Type
    private let grid: Grid
    private let positions: [String: Int]

    /// Nil for any other table.
    init?(of grid: Grid, columns: [ColumnSample]) {
        let positions = Dictionary(columns.map { (Field.key($0.heading), $0.index) }) { first, _ in
            first
        }
        guard
            let program = Self.programs.first(where: {
                $0.headings.allSatisfy { positions[$0] != nil }
            })
        else { return nil }
        self.program = program
        self.grid = grid
        self.positions = positions
    }

    /// The program's roles, but for the roles and columns that are `given`.
    func roles(beside given: [ColumnRole: Int]) -> [ColumnRole: Int] {
        let own = program.roles.compactMapValues { $0.compactMap { positions[$0] }.first }
        return given.merging(own.filter { !given.values.contains($0.value) }) { first, _ in first }
    }

    /// `gridRows` are where the rows of `cells` came from.
    func rewrite(_ cells: inout StatementCells, from gridRows: [Int]) {
        let rows = gridRows.map { AppRow(grid: grid, row: $0, positions: positions) }
        let export = program.init(rows: rows)
        var entries: [AppEntry] = []
        var origins: [Int] = []
        for (index, row) in rows.enumerated() {
            let own = export.entries(for: row)
            entries += own
            origins += repeatElement(index, count: own.count)
        }

        cells.table.columns = cells.table.columns.map { $0.keeping(origins) }
        cells.table.payer = nil
        for role in ColumnRole.allCases where entries.contains(where: { $0.cells[role] != nil }) {
            let own =
                cells.table[role] ?? RawColumn(name: role.rawValue, texts: entries.map { _ in nil })
            cells.table[role] = own.replacingTexts { index, text in
                guard let new = entries[index].cells[role] else { return text }
                return new.isEmpty ? nil : new
            }
        }
        let (lines, source) = (cells.lines, cells.source)
        cells.lines = origins.map { lines[$0] }
        cells.source = { [origins] in source(origins[$0]) }
        cells.openingRows = Set(entries.indices.filter { entries[$0].isOpeningBalance })
        cells.settled.spending = program.spending
        cells.program = program.name
        cells.bookingDates = nil
        cells.fees = nil
        cells.figures = []
        cells.remarks.insert("the conventions of \(program.name)", at: 0)
    }
}
