import Ledger

/// A checked expression, tied to the columns that it reads.
indirect enum Operand: Sendable {
    case constant(Value)
    case field(Field, Column)
    /// A list with at least one item that depends on the row.
    case list([Operand])
    case apply(Operation, [Operand], Place)

    /// The value, if it is the same for every row.
    var constant: Value? { if case .constant(let value) = self { value } else { nil } }

    var isFractionalConstant: Bool { constant?.number?.isWhole == false }

    /// Nil unless this is a list of the same length for every row.
    var listLength: Int? {
        switch self {
        case .constant(.list(let items)): items.count
        case .list(let items): items.count
        default: nil
        }
    }

    /// Every column that the value depends on.
    var columns: [Field: Column] {
        switch self {
        case .constant: [:]
        case .field(let field, let column): [field: column]
        case .list(let parts), .apply(_, let parts, _): Self.columns(of: parts)
        }
    }

    static func columns(of operands: [Operand]) -> [Field: Column] {
        var columns: [Field: Column] = [:]
        for (field, column) in operands.flatMap(\.columns) { columns[field] = column }
        return columns
    }

    /// Throws if a number grows too large to hold exactly.
    func value(at row: Row) throws -> Value {
        switch self {
        case .constant(let value):
            return value
        case .field(_, let column):
            return column[row]
        case .list(let items):
            return .list(try items.map { try $0.value(at: row) })
        case .apply(let operation, let operands, let place):
            let values = try operands.map { try $0.value(at: row) }
            return try operation.result(of: values, at: place)
        }
    }
}
