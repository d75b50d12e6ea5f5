import Ledger
import Markup

/// The latest cells of a column. Days, payees and categories repeat down a list and from page
/// to page, and a cell that is kept is neither formatted nor rendered again.
final class KeptCells {
    private struct Slot {
        let value: Int
        let cell: ReusedValue
    }

    /// Of a column with more values than this, only a few cells are kept. Memory for those that never
    /// come again costs more time than the others save.
    private static var mostKeptWhole: Int { 2048 }

    /// Their number is a power of two.
    private var slots: [Slot?]

    init(for column: Column) {
        var count = 64
        if case .coded(let coded, _) = column, coded.strings.count <= Self.mostKeptWhole {
            while count < coded.strings.count { count *= 2 }
        }
        slots = Array(repeating: nil, count: count)
    }

    /// `value` stands for all that the cell depends on.
    func cell(of value: Int, make: () -> TemplateValue) -> TemplateValue {
        let position = value & (slots.count - 1)
        if let slot = slots[position], slot.value == value { return .reused(slot.cell) }
        let cell = ReusedValue(make())
        slots[position] = Slot(value: value, cell: cell)
        return .reused(cell)
    }
}
