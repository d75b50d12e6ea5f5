import Support

/// An exact ratio, for exchange rates and the arithmetic in predicates. An operation that overflows gives nil.
package struct Fraction: Hashable, Comparable, Sendable {
    package let numerator: Int128
    package let denominator: Int128

    package init(_ whole: Int) {
        (numerator, denominator) = (Int128(whole), 1)
    }

    package init(_ number: DecimalNumber) {
        self.init(
            reducing: Int128(number.units),
            over: (0..<number.scale).reduce(1) { power, _ in power * 10 })
    }

    /// Nil if `denominator` is zero.
    package init?(_ numerator: Int128, over denominator: Int128) {
        guard denominator != 0, numerator != .min, denominator != .min else { return nil }
        self.init(reducing: numerator * denominator.signum(), over: abs(denominator))
    }

    private init(reducing numerator: Int128, over denominator: Int128) {
        var (divisor, rest) = (denominator, abs(numerator))
        while rest != 0 { (divisor, rest) = (rest, divisor % rest) }
        self.numerator = numerator / divisor
        self.denominator = denominator / divisor
    }

    package var isWhole: Bool { denominator == 1 }
    package var whole: Int? { isWhole ? Int(exactly: numerator) : nil }
    package var double: Double { Double(numerator) / Double(denominator) }
    package var negated: Fraction { Fraction(reducing: -numerator, over: denominator) }
    package var ceiling: Fraction { negated.floor.negated }

    package var floor: Fraction {
        let (quotient, remainder) = numerator.quotientAndRemainder(dividingBy: denominator)
        return Fraction(reducing: remainder < 0 ? quotient - 1 : quotient, over: 1)
    }

    /// The number in decimals, exact if it has at most twelve of them.
    package var text: String {
        if isWhole { return String(numerator) }
        let scaled = numerator.times(1_000_000_000_000)?.roundedDivided(by: denominator)
        return scaled.flatMap { DecimalNumber("\($0)e-12") }?.shortest.text ?? double.description
    }

    package func adding(_ other: Fraction) -> Fraction? {
        guard let left = numerator.times(other.denominator),
            let right = other.numerator.times(denominator),
            let common = denominator.times(other.denominator)
        else { return nil }
        let sum = left.addingReportingOverflow(right)
        return sum.overflow ? nil : Fraction(sum.partialValue, over: common)
    }

    /// Nil if a term is nil, too.
    package static func sum(of terms: [Fraction?]) -> Fraction? {
        terms.reduce(Fraction(0)) { sum, term in term.flatMap { sum?.adding($0) } }
    }

    package func multiplied(by other: Fraction) -> Fraction? {
        guard let top = numerator.times(other.numerator),
            let bottom = denominator.times(other.denominator)
        else { return nil }
        return Fraction(top, over: bottom)
    }

    package func divided(by other: Fraction) -> Fraction? {
        Fraction(other.denominator, over: other.numerator).flatMap(multiplied)
    }

    /// The number in units of the given decimal place, rounded half away from zero. Nil past the limit for money.
    package func rounded(toScale scale: Int) -> Int? {
        guard
            let units = numerator.times(Int128(Int.powerOfTen(scale)))?.roundedDivided(
                by: denominator),
            units.magnitude < Limits.money
        else { return nil }
        return Int(units)
    }

    package static func < (left: Fraction, right: Fraction) -> Bool {
        if left.denominator == right.denominator { return left.numerator < right.numerator }
        return left.numerator.multipliedFullWidth(by: right.denominator)
            < right.numerator.multipliedFullWidth(by: left.denominator)
    }
}

extension Int128 {
    fileprivate func times(_ other: Int128) -> Int128? {
        let product = multipliedReportingOverflow(by: other)
        return product.overflow ? nil : product.partialValue
    }
}
