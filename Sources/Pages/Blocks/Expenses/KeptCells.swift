import Ledger
import Markup

/// The latest cells of a column. Days, payees and categories repeat down a list and from page to
/// page, and a cell that is kept is neither formatted nor rendered again.
final class KeptCells {
    /// By row, what its cell is known by.
    enum Values {
        case days([Day])
        case codes([Code])

        subscript(row: Row) -> Int32 {
            switch self {
            case .days(let days): days[row].number
            case .codes(let codes): codes[row]
            }
        }
    }

    private struct Slot {
        let value: Int32
        let isInferred: Bool
        let cell: ReusedValue
    }

    /// Some ten years of days.
    private static var mostSlots: Int { 4096 }

    let values: Values
    /// Their number is a power of two.
    private var slots: [Slot?]

    /// Nil for numbers.
    init?(of column: Column) {
        var count = Self.mostSlots
        switch column {
        case .scaled:
            return nil
        case .days(let days):
            values = .days(days)
        case .coded(let coded, _):
            values = .codes(coded.codes)
            while count / 2 >= coded.strings.count { count /= 2 }
        }
        slots = Array(repeating: nil, count: count)
    }

    func cell(of value: Int32, isInferred: Bool = false, make: () -> TemplateValue) -> TemplateValue {
        let position = Int(value) & (slots.count - 1)
        if let slot = slots[position], slot.value == value, slot.isInferred == isInferred {
            return .reused(slot.cell)
        }
        let cell = ReusedValue(make())
        slots[position] = Slot(value: value, isInferred: isInferred, cell: cell)
        return .reused(cell)
    }
}
