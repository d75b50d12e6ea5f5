import Support

/// An Excel workbook, whose sheet of transactions is read as a CSV file would be.
enum XLSX: BinaryFormat {
    static let name = "XLSX"

    static func recognises(_ bytes: [UInt8]) -> Bool { FileSignature.zipWithEntries.begins(bytes) }

    static func cells(
        of bytes: [UInt8], named fileName: String, in context: Statement.Context, log: DiagnosticLog
    ) throws -> StatementCells {
        let sheet = try choose(among: Workbook(bytes, named: fileName).sheets(), log: log)
        var cells = try GridStatement(sheet.grid, format: name, context: context).cells()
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

    /// The first sheet that holds transactions. Any others that do are named in a warning.
    private static func choose(among sheets: [Sheet], log: DiagnosticLog) throws -> Sheet {
        let filled = sheets.filter(\.holdsTransactions)
        guard let chosen = filled.first ?? sheets.first else {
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
