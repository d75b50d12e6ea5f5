import Support

/// Refuses a download that stops inside its last row, whose amount would look whole: 12.5 for 12.57.
struct CutOffCheck {
    let grid: Grid
    let sorted: SortedRows
    /// The columns of amounts and of the balance.
    let numberColumns: [Int]

    /// Only the other rows can show what is missing: they all have more cells, or more decimals.
    func check() throws {
        guard grid.endsMidLine, let last = grid.rows.last else { return }
        let lacksAmount =
            sorted.leftOut.last.map { $0.row == last && $0.reason == .noAmount } ?? false
        let others = sorted.transactions.suffix(ColumnSample.size).filter { $0 != last }
        guard lacksAmount || sorted.transactions.last == last, !others.isEmpty else { return }
        let column = grid.width(ofRow: last) - 1
        let hasFewerCells = others.allSatisfy { grid.code(row: $0, column: column + 1) != 0 }
        let ownDecimals = Self.decimals(in: grid.text(row: last, column: column))
        let theirDecimals = others.map { grid.text(row: $0, column: column) }.filter { !$0.isEmpty }
            .map(Self.decimals)
        let hasFewerDecimals =
            numberColumns.contains(column) && grid.code(row: last, column: column) != 0
            && Set(theirDecimals).count == 1 && ownDecimals < theirDecimals[0]
        guard hasFewerCells || hasFewerDecimals else { return }
        throw Diagnostic(
            "the file seems to be cut off in this row", at: grid.span(ofRow: last),
            hint: "download it again; if the row is whole, end it with a line break")
    }

    private static func decimals(in amount: String) -> Int {
        guard let mark = amount.utf8.lastIndex(where: { $0.is(".") || $0.is(",") }) else {
            return 0
        }
        let count = amount.utf8[mark...].dropFirst().prefix(while: \.isDigit).count
        // Three digits may be a group of thousands, and the number then has none.
        return count == 3 ? 0 : count
    }
}
