import Ledger

extension Grid {
    /// Writes out the dates of a file in which a spreadsheet has left them all as plain numbers.
    /// Beside real dates, five digits are a time or a reference, and nothing changes.
    mutating func writeOutSerialDates() {
        let top = rows.prefix(TableOutline.linesAboveHeader)
        guard let header = top.first(where: { TableOutline.isHeader(cells(inRow: $0)) }) else {
            return
        }
        let hasRealDates = top.dropFirst(header).contains { row in
            cells(inRow: row).contains(where: \.isDate)
        }
        guard !hasRealDates else { return }
        for column in TableOutline.dateColumns(under: cells(inRow: header)) {
            replaceCells(inColumn: column, below: header) { cell in
                cell.serialDate.flatMap(SpreadsheetEpoch.from1900.day)?.iso
            }
        }
    }
}
