import Ledger

/// An expression and its type. The type of a list is that of its items; nil and an empty list have none.
struct TypedOperand {
    let operand: Operand
    let type: FieldType?
    var isList = false

    var description: String { isList ? "a list" : type?.noun ?? "nil" }
}

extension FieldType {
    var noun: String {
        switch self {
        case .text: "text"
        case .boolean: "true or false"
        default: "a \(rawValue)"
        }
    }

    /// YES is 1 and NO is 0.
    func isComparable(to other: FieldType) -> Bool {
        self == other || Set([self, other]) == [.number, .boolean]
    }
}
