import Ledger
import Readers

/// One row of a small SQL result, whose cells are read by the names of their columns.
struct Record {
    fileprivate var cells: [String: String] = [:]

    /// Nil for NULL.
    func text(_ column: String) -> String? { cells[column] }

    /// Nil for anything but a whole number.
    func integer(_ column: String) -> Int? { cells[column].flatMap { Int($0) } }

    func day(_ column: String) -> Day? { cells[column].flatMap(Day.init(iso:)) }
}

extension PreparedStatement {
    /// A value of the current row, if it is a day.
    func day(_ column: Int) -> Day? { text(column).flatMap(Day.init(iso:)) }
}

extension Connection {
    /// Every row of a small result.
    func records(_ sql: String, _ values: SQLValue...) throws -> [Record] {
        let statement = try PreparedStatement(sql, on: self)
        try statement.bind(values)
        var records: [Record] = []
        while try statement.step() {
            var record = Record()
            for (position, name) in statement.columnNames.enumerated() {
                record.cells[name] = statement.text(position)
            }
            records.append(record)
        }
        return records
    }
}
