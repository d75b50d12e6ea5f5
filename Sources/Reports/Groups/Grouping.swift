import Ledger
import Support

/// What rows are grouped by.
package enum Grouping: Hashable, Sendable {
    case time(TimeUnit)
    case weekday
    /// The twelve months, each with its rows of every year.
    case monthOfYear
    case field(Field)

    private static let weekdayWord = "weekday"
    private static let monthOfYearWord = "monthOfYear"

    /// Reads a unit of time, `weekday`, `monthOfYear` or the name of a field. `date` groups by day. Throws with
    /// the nearest of those if the name is none of them.
    package init(_ name: SourceText, in ledger: Ledger) throws {
        let word = name.text.lowercased()
        if let unit = TimeUnit(rawValue: word) {
            self = .time(unit)
        } else if word == Self.weekdayWord {
            self = .weekday
        } else if word == Self.monthOfYearWord.lowercased(), ledger.field(answeringTo: word) == nil
        {
            self = .monthOfYear
        } else {
            let field = try Self.field(named: name, in: ledger)
            self = field == .date ? .time(.day) : .field(field)
        }
    }

    private static func field(named name: SourceText, in ledger: Ledger) throws -> Field {
        do {
            return try ledger.field(named: name.text, at: name.span)
        } catch {
            let timeWords = TimeUnit.allCases.map(\.rawValue) + [weekdayWord, monthOfYearWord]
            guard let nearest = Spelling.nearest(to: name.text, among: timeWords) else {
                throw error
            }
            throw Diagnostic.unknown(
                "field or unit of time", name.text, among: [nearest], at: name.span)
        }
    }

    package var unit: TimeUnit? { if case .time(let unit) = self { unit } else { nil } }
    package var field: Field? { if case .field(let field) = self { field } else { nil } }

    /// As `by` is written.
    package var name: String {
        switch self {
        case .time(let unit): unit.rawValue
        case .weekday: Self.weekdayWord
        case .monthOfYear: Self.monthOfYearWord
        case .field(let field): field.name
        }
    }

    /// What the group of rows without a value is called.
    package var placeholder: String { (field ?? .date).placeholder }

    /// Whether the groups have an order of their own, in which a partition already lists them.
    var isChronological: Bool { field == nil }
}
