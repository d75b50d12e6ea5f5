import Ledger
import Support

/// Refuses a row with more cells than the header, if that may have changed its amount. A separator
/// without quotes, in 1,200.50 or in a name, puts another number where the amount should be.
struct LongRowCheck {
    let grid: Grid
    let headingCount: Int
    /// How many cells a transaction's row usually has. Some banks end each in a spare separator.
    let usualWidth: Int
    /// The columns of the money, and those of the name and notes.
    let money: [Int]
    let texts: [Int]

    func check(_ row: Int) throws {
        guard grid.width(ofRow: row) > headingCount, needsCloserLook(row) else { return }
        let cells = grid.cells(inRow: row)
        let suspects = money.filter { cells.cell(at: $0 + 1).isAmount }
        guard suspects.contains(where: { isSplit($0, in: cells) || isShifted($0, in: cells) })
        else { return }
        throw Diagnostic(
            "this row has more cells than the header, so its amount cannot be told",
            at: grid.span(ofRow: row), hint: "put quotes around the cell that holds the separator")
    }

    /// Rows that all end in a spare separator must stay cheap, so this makes no array of cells.
    private func needsCloserLook(_ row: Int) -> Bool {
        let isFollowed = money.contains { grid.code(row: row, column: $0 + 1) != 0 }
        guard isFollowed else { return false }
        if grid.width(ofRow: row) > usualWidth { return true }
        return money.contains { column in
            guard let amount = grid.strings[grid.code(row: row, column: column)] else {
                return false
            }
            return !amount.utf8.contains { $0.is(".") || $0.is(",") }
        }
    }

    /// Whether the amount is a whole number, and the next cell starts with its decimals or its
    /// next three digits.
    private func isSplit(_ column: Int, in cells: [String]) -> Bool {
        let digits = cells[column].utf8.drop { !$0.isDigit }
        let isWhole = !digits.isEmpty && digits.allSatisfy(\.isDigit)
        let nextDigits = cells[column + 1].utf8.prefix(while: \.isDigit).count
        let pushesOthersOn = cells.count > usualWidth && column + 2 < cells.count
        return isWhole && (2...3).contains(nextDigits) && (endsInText(cells) || pushesOthersOn)
    }

    /// Whether a name or note before the amount has pushed it into the next cell.
    private func isShifted(_ column: Int, in cells: [String]) -> Bool {
        guard cells.count > usualWidth, texts.contains(where: { $0 < column }) else { return false }
        return endsInText(cells) || cells.count > headingCount + 1
    }

    private func endsInText(_ cells: [String]) -> Bool { cells.last?.isEmpty == false }
}
