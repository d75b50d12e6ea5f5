import Ledger

/// The CSV export of a budgeting program. Unlike a bank's file it knows transfers, splits and
/// opening balances, and each program marks them in its own way.
protocol AppExport {
    static var name: String { get }
    /// The headings that only this program's files have together, as `Field.key` spells them.
    static var headings: [String] { get }
    /// For each role, the headings that may play it.
    static var roles: [ColumnRole: [String]] { get }
    /// The sign of spending, if signs are what tells the way.
    static var spending: ReadingOptions.Sign? { get }

    init(rows: [AppRow])

    /// What to store for a row: usually one entry.
    func entries(for row: AppRow) -> [AppEntry]
}

/// A row whose cells go by their headings.
struct AppRow {
    let grid: Grid
    let row: Int
    let positions: [String: Int]

    /// Empty if there is no such column.
    subscript(heading: String) -> String {
        positions[heading].map { grid.text(row: row, column: $0) } ?? ""
    }
}

struct AppEntry {
    /// These replace the row's own cells, and an empty one clears it.
    var cells: [ColumnRole: String] = [:]
    var isOpeningBalance = false

    mutating func set(_ kind: Kind) { cells[.kind] = kind.rawValue }
}
