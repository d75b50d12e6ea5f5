import Ledger
import Support

extension Value {
    /// Reads a value that the user wrote as `type`, or as whatever it looks like.
    package init(_ source: SourceText, as type: FieldType?) throws {
        let text = source.text
        let flags = ["true": true, "yes": true, "1": true, "false": false, "no": false, "0": false]
        let readings: [(FieldType, Value?)] = [
            (.number, DecimalNumber(text).map { .number(Fraction($0)) }),
            (.date, Day(iso: text).map(Value.day)),
            (.boolean, flags[text.lowercased()].map(Value.flag)), (.text, .text(text.normalized)),
        ]
        guard let value = readings.first(where: { $1 != nil && (type == nil || $0 == type) })?.1
        else {
            let examples: [FieldType?: String] = [
                .date: "write it as 2025-03-05", .number: "write it as 1000.50",
            ]
            throw Diagnostic(
                "\(text.quoted) is not \(type?.noun ?? "a value")", at: source.span,
                hint: examples[type])
        }
        self = value
    }
}
