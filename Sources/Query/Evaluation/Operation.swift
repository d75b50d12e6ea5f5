import Foundation
import Ledger

enum Operation: Sendable {
    case negate, absolute, floor, ceiling, sum, average, minimum, maximum, count, lowercase,
        uppercase, length
    case arithmetic(String)
    case shift(TimeUnit, sign: Int)
    case castToDate(TimeZone)

    /// Nil on overflow. Nil values, and division by zero, give `.null`.
    func result(of values: [Value]) -> Value? {
        guard !values.contains(.null) else { return .null }
        let value = values[0]
        let items = values[0].items.filter { $0 != .null }
        let number = value.number ?? Fraction(0)
        let second = values.last?.number ?? Fraction(0)
        var total: Fraction? { Fraction.sum(of: items.compactMap(\.number)) }
        switch self {
        case .negate: return .number(number.negated)
        case .absolute: return .number(max(number, number.negated))
        case .floor: return .number(number.floor)
        case .ceiling: return .number(number.ceiling)
        case .sum: return total.map(Value.number)
        case .average:
            return items.isEmpty
                ? .null : total?.divided(by: Fraction(items.count)).map(Value.number)
        case .minimum: return items.min { $0.precedes($1) } ?? .null
        case .maximum: return items.max { $0.precedes($1) } ?? .null
        case .count: return .number(Fraction(value.items.count))
        case .lowercase: return .text((value.stored ?? "").lowercased().normalized)
        case .uppercase: return .text((value.stored ?? "").uppercased().normalized)
        case .length: return .number(Fraction((value.stored ?? "").count))
        case .arithmetic(let symbol): return Self.arithmetic(number, symbol, second)
        case .castToDate(let zone):
            return LocalTime(unixTime: number.double + LocalTime.coreDataEpoch, in: zone).map {
                .day($0.day)
            }
        case .shift(let unit, let sign):
            guard case .day(let day) = value, let count = second.floor.whole,
                count.magnitude < 200_000
            else {
                return nil
            }
            return .day(unit.shift(day, by: sign * count))
        }
    }

    private static func arithmetic(_ left: Fraction, _ symbol: String, _ right: Fraction) -> Value?
    {
        switch symbol {
        case "+": return left.adding(right).map(Value.number)
        case "-": return left.adding(right.negated).map(Value.number)
        case "*": return left.multiplied(by: right).map(Value.number)
        case "/": return right == Fraction(0) ? .null : left.divided(by: right).map(Value.number)
        default:
            guard let exponent = right.whole, exponent.magnitude <= 128 else {
                let power = pow(left.double, right.double)
                return power.isNaN ? .null : DecimalNumber(power).map { .number(Fraction($0)) }
            }
            let power = (0..<abs(exponent)).reduce(Fraction(1) as Fraction?) { power, _ in
                power?.multiplied(by: left)
            }
            return power.flatMap { exponent < 0 ? arithmetic(Fraction(1), "/", $0) : .number($0) }
        }
    }
}

extension Value {
    /// A list's items. Any other value is its own only item.
    var items: [Value] { if case .list(let items) = self { items } else { [self] } }
}
