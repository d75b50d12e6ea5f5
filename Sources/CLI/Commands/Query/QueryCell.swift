import Ledger
import Support

/// One value of a query's answer, and how each format writes it.
enum QueryCell {
    case text(String?)
    /// A decimal, which JSON carries as text so that no reader rounds it.
    case decimal(String?)
    case count(Int)
    case flag(Bool?)
    case list([String])

    init(_ value: Value, of type: FieldType) {
        if case .list(let items) = value {
            self = .list(items.compactMap(\.stored))
            return
        }
        switch type {
        case .boolean: self = .flag(value == .null ? nil : value == .flag(true))
        case .number: self = .decimal(value.stored)
        case .text, .date, .list: self = .text(value.stored)
        }
    }

    var plainText: String {
        switch self {
        case .text(let text), .decimal(let text): text ?? ""
        case .count(let count): String(count)
        case .flag(let flag): flag.map(String.init) ?? ""
        case .list(let items): items.joined(separator: ", ")
        }
    }

    var json: JSON {
        switch self {
        case .text(let text), .decimal(let text): JSON(text)
        case .count(let count): .integer(count)
        case .flag(let flag): flag.map(JSON.bool) ?? .null
        case .list(let items): JSON(items)
        }
    }

    var csv: String {
        if case .decimal = self { return plainText }
        return plainText.csvCell
    }
}
