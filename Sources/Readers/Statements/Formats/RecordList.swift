/// Gathers the transactions of a format whose fields have fixed meanings.
struct RecordList {
    private static let roles: [ColumnRole] = [
        .date, .amount, .name, .notes, .category, .account, .currency, .originalAmount,
        .originalCurrency, .kind,
    ]

    private var columns = roles.map { RawColumn(name: $0.rawValue) }
    private var lines: [Int] = []
    private var leftOut: [Statement.Omission] = []

    /// Money out is negative in `values`.
    mutating func add(_ values: [ColumnRole: String?], line: Int) {
        for (index, role) in Self.roles.enumerated() {
            columns[index].append((values[role] ?? nil).flatMap { $0.isEmpty ? nil : $0 })
        }
        lines.append(line)
    }

    mutating func leaveOut(line: Int, _ reason: String) {
        leftOut.append(Statement.Omission(line: line, reason: reason))
    }

    func cells(format: String, settled: ReadingOptions) -> StatementCells {
        StatementCells(
            format: format, table: RawTable(title: format, columns: columns),
            line: { [lines] in lines[$0] },
            leftOut: leftOut,
            settled: settled, layout: format)
    }
}
