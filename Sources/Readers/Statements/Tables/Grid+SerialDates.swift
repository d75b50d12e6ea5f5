import Ledger

extension Grid {
    /// Writes out the dates of a file in which a spreadsheet has left them all as plain numbers. Beside real dates, five
    /// digits are a time or a reference.
    mutating func writeOutSerialDates() {
        let top = rows.prefix(TableOutline.linesAboveHeader)
        guard let header = top.first(where: { TableOutline.isHeader(cells(inRow: $0)) }),
            !top.dropFirst(header).contains(where: { cells(inRow: $0).contains(where: \.isDate) })
        else { return }
        for column in TableOutline.dateColumns(under: cells(inRow: header)) {
            replaceCells(inColumn: column, below: header) {
                $0.serialDate.flatMap(SpreadsheetEpoch.from1900.day)?.iso
            }
        }
    }
}
