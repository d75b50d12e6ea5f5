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

    /// What makes a spreadsheet take a cell for a formula.
    private static let formulaStarts = "=+-@\t\r"
    /// What any program that reads CSV might take for the end of a cell.
    private static let needingQuotes = ",;\"\n\r\t"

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

    /// Text that a spreadsheet would run as a formula gets an apostrophe first.
    var csv: String {
        let text = plainText
        if case .decimal = self { return text }
        let harmless = Self.looksLikeFormula(text) ? "'" + text : text
        let needsQuotes = harmless.utf8.contains(where: Self.needingQuotes.utf8.contains)
        return needsQuotes ? Self.quoted(harmless) : harmless
    }

    private static func looksLikeFormula(_ text: String) -> Bool {
        guard let first = text.utf8.first(where: { $0 != UInt8(ascii: " ") }) else { return false }
        return formulaStarts.utf8.contains(first)
    }

    /// Goes by bytes, since a quote and an accent after it form one `Character`.
    private static func quoted(_ text: String) -> String {
        let quote = UInt8(ascii: "\"")
        var bytes = [quote]
        for byte in text.utf8 {
            if byte == quote { bytes.append(quote) }
            bytes.append(byte)
        }
        bytes.append(quote)
        return String(decoding: bytes, as: UTF8.self)
    }
}
