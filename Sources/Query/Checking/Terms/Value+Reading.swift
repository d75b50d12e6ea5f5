import Ledger
import Support

extension Value {
    private static let flagWords = [
        "true": true, "yes": true, "1": true,
        "false": false, "no": false, "0": false,
    ]

    /// Reads a value that the user wrote as `type`, and throws if it is not one. Without a type it
    /// is the first that it can be of a number, a date, true or false, and text.
    package init(_ source: SourceText, as type: FieldType?) throws {
        let text = source.text
        guard let type else {
            self =
                Self.reading(text, as: .number) ?? Self.reading(text, as: .date)
                ?? Self.reading(text, as: .boolean) ?? .text(text.normalized)
            return
        }
        guard let value = Self.reading(text, as: type) else {
            throw Diagnostic(
                "\(text.quoted) is not \(type.noun)", at: source.span, hint: Self.example(of: type))
        }
        self = value
    }

    private static func reading(_ text: String, as type: FieldType) -> Value? {
        switch type {
        case .number: DecimalNumber(text).map { .number(Fraction($0)) }
        case .date: Day(iso: text).map(Value.day)
        case .boolean: flagWords[text.lowercased()].map(Value.flag)
        case .text: .text(text.normalized)
        case .list: nil
        }
    }

    private static func example(of type: FieldType) -> String? {
        switch type {
        case .date: "write it as 2025-03-05"
        case .number: "write it as 1000.50"
        case .text, .boolean, .list: nil
        }
    }
}
