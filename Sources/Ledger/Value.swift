/// One field of one row, or the result of an expression.
package enum Value: Hashable, Sendable {
    case null
    case text(String)
    case number(Fraction)
    case day(Day)
    case flag(Bool)
    case list([Value])

    /// Reads the text that a coded column keeps. A missing list is an empty one. Any other missing
    /// value is null, as is a number or a date that cannot be read.
    package init(stored text: String?, as type: FieldType) {
        guard let text else {
            self = type == .list ? .list([]) : .null
            return
        }
        switch type {
        case .text: self = .text(text)
        case .number: self = DecimalNumber(text).map { .number(Fraction($0)) } ?? .null
        case .date: self = Day(iso: text).map(Value.day) ?? .null
        case .boolean: self = .flag(text == "true")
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

    /// Nil has none.
    package var type: FieldType? {
        switch self {
        case .null: nil
        case .text: .text
        case .number: .number
        case .day: .date
        case .flag: .boolean
        case .list: .list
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
        if case .day(let ownDay) = self, case .day(let otherDay) = other {
            return ownDay < otherDay
        }
        if let ownNumber = number, let otherNumber = other.number {
            return ownNumber < otherNumber
        }
        let ownText = stored ?? ""
        let otherText = other.stored ?? ""
        return ownText.utf8.lexicographicallyPrecedes(otherText.utf8)
    }
}
