/// What one thread keeps from page to page of one site.
package final class RenderMemory {
    private struct Key: Hashable {
        let likeness: ListColumn.Likeness
        let isAsWritten: Bool
    }

    private var cells: [Key: KeptCells] = [:]

    package init() {}

    /// `asWritten` is for the bank's text beside the merchant. Nil for a column of numbers.
    func cells(of column: ListColumn, asWritten: Bool) -> KeptCells? {
        guard let likeness = column.likeness else { return KeptCells(of: column.values) }
        let key = Key(likeness: likeness, isAsWritten: asWritten)
        if cells[key] == nil { cells[key] = KeptCells(of: column.values) }
        return cells[key]
    }
}
