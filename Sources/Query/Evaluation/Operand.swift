import Foundation
import Ledger

/// A checked expression, tied to the columns that it reads.
indirect enum Operand: Sendable {
    case constant(Value)
    case field(Field, Column)
    case list([Operand])
    case apply(Operation, [Operand], Place)

    var constant: Value? { if case .constant(let value) = self { value } else { nil } }

    var listLength: Int? {
        switch self {
        case .constant(.list(let items)): items.count
        case .list(let items): items.count
        default: nil
        }
    }

    var columns: [Field: Column] {
        switch self {
        case .constant: [:]
        case .field(let field, let column): [field: column]
        case .list(let parts), .apply(_, let parts, _):
            parts.reduce(into: [:]) { $0.merge($1.columns) { $1 } }
        }
    }

    /// Throws if a number grows too large to hold exactly.
    func value(at row: Row) throws -> Value {
        switch self {
        case .constant(let value): return value
        case .field(_, let column): return column[row]
        case .list(let items): return .list(try items.map { try $0.value(at: row) })
        case .apply(let operation, let operands, let place):
            guard let result = operation.result(of: try operands.map { try $0.value(at: row) })
            else {
                throw place.error("the result of this is too large")
            }
            return result
        }
    }
}
