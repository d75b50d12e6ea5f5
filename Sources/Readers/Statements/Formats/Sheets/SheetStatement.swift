import Support

/// Reads a workbook's sheet of transactions as a CSV file would be read.
enum SheetStatement {
    static func cells(
        of sheets: [Sheet], format: String, in context: Statement.Context, log: DiagnosticLog
    ) throws -> StatementCells {
        let sheet = try choose(among: sheets, log: log)
        var cells = try GridStatement(sheet.grid, format: format, context: context).cells()
        // Numbers were written out with a point, but whole ones leave the mark to any amounts that
        // are kept as text.
        if let money = cells.table.roles[.amount] ?? cells.table.roles[.moneyOut],
            sheet.columnsWithNumbers.contains(money),
            AmountColumn.provenMark(in: cells.table.columns[money]) != .comma
        {
            cells.settled.decimal = .point
        }
        return cells
    }

    /// The first sheet on view that holds transactions. Any others that do are named in a warning.
    private static func choose(among sheets: [Sheet], log: DiagnosticLog) throws -> Sheet {
        let shown = sheets.filter { !$0.isHidden }
        let filled = shown.filter(\.holdsTransactions)
        guard
            let chosen = filled.first ?? shown.max(by: { $0.grid.rows.count < $1.grid.rows.count })
        else {
            throw Diagnostic("this workbook has no sheets")
        }
        for other in filled.dropFirst() {
            log.warn(
                "only the sheet \(chosen.name.quoted) is read, and not \(other.name.quoted)",
                hint: "save that one as a file of its own to import it")
        }
        return chosen
    }
}
