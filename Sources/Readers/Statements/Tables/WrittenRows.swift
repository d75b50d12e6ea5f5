import Ledger
import Support

/// A table's transactions as the bank wrote them, each as a JSON object of its filled cells. This
/// runs for every row, so it works on bytes.
struct WrittenRows {
    private let grid: Grid
    private let yearless: Grid?
    private let sorted: SortedRows
    /// Each heading as a JSON key, with its colon.
    private let keys: [[UInt8]]

    init(of grid: Grid, yearless: Grid?, columns: [ColumnSample], sorted: SortedRows) {
        self.grid = grid
        self.yearless = yearless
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
        let written = yearless ?? grid
        let strings = written.strings
        var bytes: [UInt8] = []
        bytes.reserveCapacity(256)
        for column in keys.indices {
            let code = written.code(row: row, column: column)
            guard code != 0 else { continue }
            bytes.append(UInt8(ascii: bytes.isEmpty ? "{" : ","))
            bytes += keys[column]
            strings.withBytes(code) { JSON.write(string: $0, to: &bytes) }
        }
        // The same cells may come again a year later.
        if let yearless,
            let date = keys.indices.first(where: {
                yearless.code(row: row, column: $0) != grid.code(row: row, column: $0)
            })
        {
            bytes += #","year":"\#(grid.text(row: row, column: date).prefix(4))""#.utf8
        }
        if let texts = sorted.continuations[transaction] {
            bytes += #","continued":"#.utf8
            JSON.string(texts.joined(separator: " ")).write(to: &bytes)
        }
        bytes.append(UInt8(ascii: "}"))
        return String(decoding: bytes, as: UTF8.self)
    }
}
