import Foundation
import Ledger

extension Arithmetic {
    /// A fraction has 128 bits, so past this even a power of two overflows.
    private static let greatestExactExponent: UInt = 128

    /// Exact, but for a fractional or huge exponent. `.null` where the result is undefined, as in
    /// division by zero, and nil on overflow.
    func result(_ left: Fraction, _ right: Fraction) -> Value? {
        switch self {
        case .add: left.adding(right).map(Value.number)
        case .subtract: left.adding(right.negated).map(Value.number)
        case .multiply: left.multiplied(by: right).map(Value.number)
        case .divide: right == Fraction(0) ? .null : left.divided(by: right).map(Value.number)
        case .raise: Self.power(of: left, to: right)
        }
    }

    private static func power(of base: Fraction, to exponent: Fraction) -> Value? {
        guard let count = exponent.whole, count.magnitude <= greatestExactExponent else {
            return approximatePower(of: base, to: exponent)
        }
        var power = Fraction(1)
        for _ in 0..<abs(count) {
            guard let product = power.multiplied(by: base) else { return nil }
            power = product
        }
        return count < 0 ? Arithmetic.divide.result(Fraction(1), power) : .number(power)
    }

    private static func approximatePower(of base: Fraction, to exponent: Fraction) -> Value? {
        let power = pow(base.double, exponent.double)
        guard !power.isNaN else { return .null }
        return DecimalNumber(power).map { .number(Fraction($0)) }
    }
}
