extension SignedInteger {
    /// Division that rounds down, also below zero. `divisor` is positive.
    @inlinable @inline(__always)
    package func floorDivided(by divisor: Self) -> Self { (self - modulo(divisor)) / divisor }

    /// The remainder from 0 up to `divisor`, also below zero.
    @inlinable
    package func modulo(_ divisor: Self) -> Self {
        let remainder = self % divisor
        return remainder < 0 ? remainder + divisor : remainder
    }

    /// Division that rounds halves away from zero, as money does. `divisor` is positive.
    @inlinable
    package func roundedDivided(by divisor: Self) -> Self {
        let (quotient, remainder) = quotientAndRemainder(dividingBy: divisor)
        // Doubling the remainder could overflow.
        let isHalfOrMore = abs(remainder) >= divisor - abs(remainder)
        return isHalfOrMore ? quotient + signum() : quotient
    }
}

extension Int {
    /// Whole parts in the proportion of `weights`, which add up to this number exactly. No weight is
    /// negative, and one at least is positive.
    package func apportioned(by weights: [Int]) -> [Int] {
        let whole = weights.reduce(0) { $0 + Int128($1) }
        var weightSoFar: Int128 = 0
        var givenSoFar = 0
        return weights.map { weight in
            weightSoFar += Int128(weight)
            let given = Int((Int128(self) * weightSoFar).roundedDivided(by: whole))
            defer { givenSoFar = given }
            return given - givenSoFar
        }
    }

    /// Ten to a power from 0 to 18.
    @inlinable
    package static func powerOfTen(_ exponent: Int) -> Int {
        var result = 1
        for _ in 0..<exponent { result *= 10 }
        return result
    }
}
