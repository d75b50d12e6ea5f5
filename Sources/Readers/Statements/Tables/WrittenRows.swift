import Ledger
import Support

/// A table's transactions as the bank wrote them, each as a JSON object of its filled cells. This
/// runs for every row, so it works on bytes.
final class WrittenRows: Sendable {
    private let grid: Grid
    private let yearless: Grid?
    private let sorted: SortedRows
    /// Each heading as a JSON key, with its colon.
    private let keys: [[UInt8]]

    init(of grid: Grid, yearless: Grid?, columns: [ColumnSample], sorted: SortedRows) {
        self.grid = grid.withoutFile
        self.yearless = yearless?.withoutFile
        self.sorted = sorted
        var seen: Set<String> = []
        keys = columns.map { column in
            let label =
                seen.insert(column.name).inserted
                ? column.name : "\(column.name) \(column.index + 1)"
            return JSON.string(label).bytes + ":".utf8
        }
    }

    func json(of transaction: Int) -> String {
        let row = sorted.transactions[transaction]
        var json = ByteWriter()
        if let yearless {
            write(row, of: yearless, to: &json)
            // The same cells may come again a year later.
            let date = keys.indices.first {
                yearless.code(row: row, column: $0) != grid.code(row: row, column: $0)
            }
            if let date {
                json.append(#","year":"\#(grid.text(row: row, column: date).prefix(4))""#)
            }
        } else {
            write(row, of: grid, to: &json)
        }
        if let texts = sorted.continuations[transaction] {
            json.append(#","continued":"#)
            JSON.string(texts.joined(separator: " ")).write(to: &json)
        }
        json.append(UInt8(ascii: "}"))
        return json.text()
    }

    private func write(_ row: Int, of grid: Grid, to json: inout ByteWriter) {
        let strings = grid.strings
        for column in keys.indices {
            let code = grid.code(row: row, column: column)
            guard code != 0 else { continue }
            json.append(UInt8(ascii: json.count == 0 ? "{" : ","))
            json.append(keys[column])
            strings.withBytes(code) { JSON.write(string: $0, to: &json) }
        }
    }
}
