import Ledger

extension FieldType {
    /// What a message calls a value of this type.
    var noun: String {
        switch self {
        case .text: "text"
        case .number: "a number"
        case .date: "a date"
        case .boolean: "true or false"
        case .list: "a list"
        }
    }

    /// Each type compares with itself. YES is 1 and NO is 0, so those compare with numbers too.
    func isComparable(to other: FieldType) -> Bool {
        self == other || (isNumeric && other.isNumeric)
    }

    private var isNumeric: Bool { self == .number || self == .boolean }
}
