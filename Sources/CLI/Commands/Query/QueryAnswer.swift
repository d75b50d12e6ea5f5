import Ledger

/// The result of a query as lines of cells, whatever format it is then printed in.
protocol QueryAnswer {
    var currency: Currency { get }
    /// How many rows were selected, whether the lines are those or their groups.
    var rowCount: Int { get }
    /// In minor units. Nil where kinds are mixed, since adding income to spending means nothing.
    var total: Int? { get }
    /// Each money field with its total. Empty where `total` is nil.
    var fieldTotals: [(name: String, total: Int)] { get }
    /// What JSON calls the lines.
    var subject: String { get }
    var columnNames: [String] { get }
    /// The columns that a terminal has room for.
    var briefColumnNames: [String] { get }
    var lineCount: Int { get }

    /// One for each column. They are made when asked for, since there may be millions of lines.
    func cells(ofLine line: Int) -> [QueryCell]
}

extension Ledger {
    func moneyTotals(of rows: [Row]) -> [(name: String, total: Int)] {
        moneyFields.map { ($0.name, measuring($0).total(of: rows)) }
    }
}
