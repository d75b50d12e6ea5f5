import Intake
import Ledger

extension Grid {
    /// Writes out the dates that a spreadsheet has left as plain numbers, which only the header shows to be dates.
    mutating func writeOutSerialDates(epoch: SpreadsheetEpoch) {
        for header in rows.prefix(TableOutline.linesAboveHeader) where TableOutline.isHeader(cells(inRow: header)) {
            let words = cells(inRow: header).map(HeaderWords.init)
            for (column, words) in words.enumerated()
            where words.dateRank != nil && !words.namesMoney && !words.isBalance {
                replaceCells(inColumn: column, below: header) { $0.serialDate.flatMap(epoch.day)?.iso }
            }
        }
    }
}
