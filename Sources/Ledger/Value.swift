package enum FieldType: String, Sendable {
    case text, number, date, boolean, list
}

/// One field of one row, or the result of an expression.
package enum Value: Hashable, Sendable {
    case null
    case text(String)
    case number(Fraction)
    case day(Day)
    case flag(Bool)
    case list([Value])

    /// Reads the text that a coded column keeps.
    package init(stored text: String?, as type: FieldType) {
        switch type {
        case .text: self = text.map(Value.text) ?? .null
        case .number:
            self = text.flatMap { DecimalNumber($0) }.map { .number(Fraction($0)) } ?? .null
        case .date: self = text.flatMap { Day(iso: $0) }.map(Value.day) ?? .null
        case .boolean: self = text.map { .flag($0 == "true") } ?? .null
        case .list: self = .list(CodedColumn.items(ofList: text).map(Value.text))
        }
    }

    /// The text that a coded column keeps.
    package var stored: String? {
        switch self {
        case .null: nil
        case .text(let text): text
        case .number(let number): number.text
        case .day(let day): day.iso
        case .flag(let flag): String(flag)
        case .list(let items): CodedColumn.list(of: items.compactMap(\.stored))
        }
    }

    /// The value as a number, with true as 1 and false as 0.
    package var number: Fraction? {
        switch self {
        case .number(let number): number
        case .flag(let flag): Fraction(flag ? 1 : 0)
        default: nil
        }
    }

    /// Whether this comes before a value of the same type: text by code point, false before true.
    package func precedes(_ other: Value) -> Bool {
        if case (.day(let left), .day(let right)) = (self, other) { return left < right }
        if let left = number, let right = other.number { return left < right }
        return (stored ?? "").utf8.lexicographicallyPrecedes((other.stored ?? "").utf8)
    }
}
