import Support

/// Refuses a table in which the amounts of most rows stand outside the columns that were taken for
/// money, as they do where the header is out of line with the rows.
struct StrayAmountCheck {
    let grid: Grid
    let sorted: SortedRows
    let roles: TableRoles

    func check() throws {
        let others = roles.finder.free.filter { $0.index != roles.balance && $0.heading.isEmpty }
            .map(\.index)
        let strays = sorted.leftOut.filter { $0.reason == .noAmount }.compactMap {
            omitted -> (row: Int, column: Int)? in
            let column = others.first { column in
                let text = grid.text(row: omitted.row, column: column)
                return PrintedAmount.hasDecimals(text) && text.isAmount
            }
            return column.map { (omitted.row, $0) }
        }
        guard let first = strays.first, strays.count * 4 > sorted.transactions.count else { return }
        throw Diagnostic(
            "this row's amount is in column \(first.column + 1), which has no heading",
            at: grid.span(ofRow: first.row),
            hint:
                "nothing was stored; name the columns of money by number, as in --columns out=\(first.column + 1),in=\(first.column + 2)"
        )
    }
}
