import Foundation
import Ledger

/// What an operator or a function does to its values. The checker has seen to their number and
/// their types.
enum Operation: Sendable {
    case negate, absolute, floor, ceiling
    case sum, average, minimum, maximum, count
    case lowercase, uppercase, length
    case arithmetic(Arithmetic)
    /// Moves a date by a count of units.
    case shift(TimeUnit, isBackwards: Bool)
    /// Makes a date of the seconds since 2001.
    case castToDate(TimeZone)

    /// More days than the supported years hold, and few enough of any unit not to overflow.
    private static let longestShift: UInt = 200_000

    /// A nil value, and division by zero, give `.null`. Throws if the result is too large to hold.
    func result(of values: [Value], at place: Place) throws -> Value {
        guard let first = values.first, let last = values.last, !values.contains(.null) else {
            return .null
        }
        guard let result = result(first, last) else {
            throw place.error("the result of this is too large")
        }
        return result
    }

    /// Nil on overflow. An operation of one value ignores `second`.
    private func result(_ first: Value, _ second: Value) -> Value? {
        switch self {
        case .negate: .number(first.asNumber.negated)
        case .absolute: .number(max(first.asNumber, first.asNumber.negated))
        case .floor: .number(first.asNumber.floor)
        case .ceiling: .number(first.asNumber.ceiling)
        case .sum: Self.sum(of: first.presentItems).map(Value.number)
        case .average: Self.average(of: first.presentItems)
        case .minimum: first.presentItems.min { $0.precedes($1) } ?? .null
        case .maximum: first.presentItems.max { $0.precedes($1) } ?? .null
        case .count: .number(Fraction(first.items.count))
        case .lowercase: .text(first.asText.lowercased().normalized)
        case .uppercase: .text(first.asText.uppercased().normalized)
        case .length: .number(Fraction(first.asText.count))
        case .arithmetic(let arithmetic): arithmetic.result(first.asNumber, second.asNumber)
        case .shift(let unit, let isBackwards):
            Self.shift(first, by: second.asNumber, unit, isBackwards: isBackwards)
        case .castToDate(let zone): Self.date(secondsSince2001: first.asNumber, in: zone)
        }
    }

    private static func sum(of items: [Value]) -> Fraction? {
        Fraction.sum(of: items.compactMap(\.number))
    }

    private static func average(of items: [Value]) -> Value? {
        guard !items.isEmpty else { return .null }
        return sum(of: items)?.divided(by: Fraction(items.count)).map(Value.number)
    }

    private static func shift(
        _ date: Value, by count: Fraction, _ unit: TimeUnit, isBackwards: Bool
    ) -> Value? {
        guard case .day(let day) = date, let steps = count.floor.whole,
            steps.magnitude < longestShift
        else { return nil }
        return .day(unit.shift(day, by: isBackwards ? -steps : steps))
    }

    private static func date(secondsSince2001 seconds: Fraction, in zone: TimeZone) -> Value? {
        let unixTime = seconds.double + LocalTime.coreDataEpoch
        guard let time = LocalTime(unixTime: unixTime, in: zone) else { return nil }
        return .day(time.day)
    }
}
