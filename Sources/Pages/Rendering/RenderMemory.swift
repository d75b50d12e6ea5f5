/// What one thread keeps from page to page of one site.
package final class RenderMemory {
    private struct Key: Hashable {
        let likeness: ListColumn.Likeness
        let isAsWritten: Bool
    }

    private var cells: [Key: KeptCells] = [:]

    package init() {}

    /// `asWritten` is for the bank's text beside the merchant.
    func cells(of column: ListColumn, asWritten: Bool) -> KeptCells {
        guard let likeness = column.likeness else { return KeptCells(for: column.values) }
        let key = Key(likeness: likeness, isAsWritten: asWritten)
        let kept = cells[key] ?? KeptCells(for: column.values)
        cells[key] = kept
        return kept
    }
}
