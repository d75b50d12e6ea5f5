import Ledger
import Support

/// What the rows of one group have in common.
package enum GroupKey: Hashable, Sendable {
    /// A unit of time, by its number in the calendar.
    case time(TimeUnit, Int)
    case weekday(Weekday)
    /// From 1 for January.
    case monthOfYear(Int)
    case value(Value)
    /// A category with every level below it.
    case branch(String)
    /// The rows that have no value.
    case missing
    /// The groups that `top` folded together.
    case other

    /// The category's whole path, or any other text value.
    package var path: String? {
        switch self {
        case .branch(let path), .value(.text(let path)): path
        default: nil
        }
    }

    /// The key as JSON, CSV and file names spell it, the same in every locale.
    package func text(for grouping: Grouping, calendar: SiteCalendar) -> String {
        switch self {
        case .time(let unit, let index): calendar.key(of: unit, index)
        case .weekday(let weekday): weekday.rawValue
        case .monthOfYear(let month): month.padded(to: 2)
        case .value(let value): value.stored ?? ""
        case .branch(let path): path
        case .missing: grouping.placeholder
        case .other: "Other"
        }
    }

    /// What a field's groups are sorted by, when they are sorted by their labels.
    var sortValue: Value {
        switch self {
        case .value(let value): value
        case .branch(let path): .text(path)
        default: .null
        }
    }
}
