import Support

/// An exact ratio, for exchange rates and the arithmetic in predicates. An operation that overflows
/// gives nil.
///
/// It is always in lowest terms with a positive denominator, so equal numbers are equal values.
package struct Fraction: Hashable, Comparable, Sendable {
    private static let decimalsInText = 12

    package let numerator: Int128
    package let denominator: Int128

    package init(_ whole: Int) {
        numerator = Int128(whole)
        denominator = 1
    }

    package init(_ number: DecimalNumber) {
        var denominator: Int128 = 1
        for _ in 0..<number.scale { denominator *= 10 }
        self.init(reducing: Int128(number.units), over: denominator)
    }

    /// Nil if `denominator` is zero, or if either part is too large to be negated.
    package init?(_ numerator: Int128, over denominator: Int128) {
        guard denominator != 0, numerator != .min, denominator != .min else { return nil }
        self.init(reducing: numerator * denominator.signum(), over: abs(denominator))
    }

    /// `denominator` is positive.
    private init(reducing numerator: Int128, over denominator: Int128) {
        let divisor = denominator.greatestCommonDivisor(with: abs(numerator))
        self.numerator = numerator / divisor
        self.denominator = denominator / divisor
    }

    // MARK: Other forms

    package var isWhole: Bool { denominator == 1 }
    package var whole: Int? { isWhole ? Int(exactly: numerator) : nil }
    package var double: Double { Double(numerator) / Double(denominator) }

    /// The number in decimals, exact if it has at most twelve of them.
    package var text: String {
        if isWhole { return String(numerator) }
        guard let units = units(atScale: Self.decimalsInText),
            let decimal = DecimalNumber("\(units)e-\(Self.decimalsInText)")
        else { return double.description }
        return decimal.shortest.text
    }

    /// The number in units of the given decimal place, rounded half away from zero. Nil past the
    /// limit for money.
    package func rounded(toScale scale: Int) -> Int? {
        guard let units = units(atScale: scale), units.magnitude < Limits.money else { return nil }
        return Int(units)
    }

    private func units(atScale scale: Int) -> Int128? {
        let scaled = numerator.times(Int128(Int.powerOfTen(scale)))
        return scaled?.roundedDivided(by: denominator)
    }

    // MARK: Arithmetic

    package var negated: Fraction { Fraction(reducing: -numerator, over: denominator) }
    package var ceiling: Fraction { negated.floor.negated }

    package var floor: Fraction {
        let (quotient, remainder) = numerator.quotientAndRemainder(dividingBy: denominator)
        return Fraction(reducing: remainder < 0 ? quotient - 1 : quotient, over: 1)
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
        var sum = Fraction(0)
        for term in terms {
            guard let term, let next = sum.adding(term) else { return nil }
            sum = next
        }
        return sum
    }

    package func multiplied(by other: Fraction) -> Fraction? {
        guard let top = numerator.times(other.numerator),
            let bottom = denominator.times(other.denominator)
        else { return nil }
        return Fraction(top, over: bottom)
    }

    /// Nil if `other` is zero, too.
    package func divided(by other: Fraction) -> Fraction? {
        guard let inverse = Fraction(other.denominator, over: other.numerator) else { return nil }
        return multiplied(by: inverse)
    }

    package static func < (left: Fraction, right: Fraction) -> Bool {
        if left.denominator == right.denominator { return left.numerator < right.numerator }
        // At full width, so that a comparison never overflows.
        let leftProduct = left.numerator.multipliedFullWidth(by: right.denominator)
        let rightProduct = right.numerator.multipliedFullWidth(by: left.denominator)
        return leftProduct < rightProduct
    }
}

extension Int128 {
    /// Nil on overflow.
    fileprivate func times(_ other: Int128) -> Int128? {
        let product = multipliedReportingOverflow(by: other)
        return product.overflow ? nil : product.partialValue
    }

    /// Euclid's algorithm. Neither number is negative.
    fileprivate func greatestCommonDivisor(with other: Int128) -> Int128 {
        var divisor = self
        var rest = other
        while rest != 0 {
            let remainder = divisor % rest
            divisor = rest
            rest = remainder
        }
        return divisor
    }
}
