import Ledger
import Support

/// Drops the rows of a database's table that are not money, and notes how many there were.
enum UnusedRows {
    static func dropDeleted(from table: inout RawTable, notes: inout ReadingNotes) {
        guard let marks = table[.isDeleted]?.texts else { return }
        let isLive = marks.perRow { text in
            // Other databases write "no date" as zeros, and exports write NULL as a word.
            let mark = text ?? ""
            return CellWords.flag(mark) == false || CellWords.isBlank(mark)
                || mark.hasPrefix("0000-00-00")
        }
        let dropped = table.keepRows { isLive[$0] }
        notes.leaveOut(dropped, "deleted")
    }

    /// Warns if there are any, since they may be slips.
    static func dropAmountless(
        from table: inout RawTable, notes: inout ReadingNotes, log: DiagnosticLog
    ) {
        guard !table.moneyColumns.contains(where: \.isAllNumbers) else { return }
        var hasAmount = [Bool](repeating: false, count: table.count)
        for column in table.moneyColumns {
            let isBlank = column.strings.map(CellWords.isBlank)
            for row in hasAmount.indices {
                switch column[row] {
                case .null: break
                case .text(let code): if !isBlank[code] { hasAmount[row] = true }
                case .integer, .real: hasAmount[row] = true
                }
            }
        }
        guard let first = hasAmount.firstIndex(of: false) else { return }
        let place = table.place(ofRow: first)
        let dropped = table.keepRows { hasAmount[$0] }
        notes.leaveOut(dropped, "with no amount")
        log.warn("left out \(dropped.counted("row")) with no amount (the first is \(place))")
    }
}
