import Ledger
import Support

/// What rows are grouped by.
package enum Grouping: Hashable, Sendable {
    case time(TimeUnit)
    case weekday
    case field(Field)

    package init(_ name: SourceText, in ledger: Ledger) throws {
        let word = name.text.lowercased()
        if let unit = TimeUnit(rawValue: word) {
            self = .time(unit)
        } else if word == "weekday" {
            self = .weekday
        } else if let unit = Spelling.nearest(
            to: word, among: TimeUnit.allCases.map(\.rawValue) + ["weekday"]),
            (try? ledger.field(named: name.text, at: nil)) == nil
        {
            throw Diagnostic.unknown(
                "field or unit of time", name.text, among: [unit], at: name.span)
        } else {
            let field = try ledger.field(named: name.text, at: name.span)
            self = field == .date ? .time(.day) : .field(field)
        }
    }

    package var unit: TimeUnit? { if case .time(let unit) = self { unit } else { nil } }
    package var field: Field? { if case .field(let field) = self { field } else { nil } }

    /// The word for one group, as a heading.
    package var title: String { field?.title ?? Field(name: unit?.rawValue ?? "weekday").title }

    /// What the group of rows without a value is called.
    package var placeholder: String { (field ?? .date).placeholder }
}
