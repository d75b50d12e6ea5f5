import Ledger
import Support

/// What rows are grouped by.
package enum Grouping: Hashable, Sendable {
    case time(TimeUnit)
    case weekday
    case field(Field)

    private static let weekdayWord = "weekday"

    /// Reads a unit of time, `weekday`, or the name of a field. `date` groups by day. Throws with
    /// the nearest of those if the name is none of them.
    package init(_ name: SourceText, in ledger: Ledger) throws {
        let word = name.text.lowercased()
        if let unit = TimeUnit(rawValue: word) {
            self = .time(unit)
        } else if word == Self.weekdayWord {
            self = .weekday
        } else {
            let field = try Self.field(named: name, in: ledger)
            self = field == .date ? .time(.day) : .field(field)
        }
    }

    private static func field(named name: SourceText, in ledger: Ledger) throws -> Field {
        do {
            return try ledger.field(named: name.text, at: name.span)
        } catch {
            let timeWords = TimeUnit.allCases.map(\.rawValue) + [weekdayWord]
            guard let nearest = Spelling.nearest(to: name.text, among: timeWords) else {
                throw error
            }
            throw Diagnostic.unknown(
                "field or unit of time", name.text, among: [nearest], at: name.span)
        }
    }

    package var unit: TimeUnit? { if case .time(let unit) = self { unit } else { nil } }
    package var field: Field? { if case .field(let field) = self { field } else { nil } }

    /// The word for one group, as a heading.
    package var title: String {
        switch self {
        case .time(let unit): Field(name: unit.rawValue).title
        case .weekday: Field(name: Self.weekdayWord).title
        case .field(let field): field.title
        }
    }

    /// What the group of rows without a value is called.
    package var placeholder: String { (field ?? .date).placeholder }

    /// Whether the groups have an order of their own, in which a partition already lists them.
    var isChronological: Bool { field == nil }
}
