import Ledger

/// The count, total and extremes of some amounts, in minor units.
package struct Tally: Hashable, Sendable {
    package private(set) var count = 0
    package private(set) var total = 0
    // Any amount beats these, so that adding one needs no test for being the first.
    private var lowestSoFar = Int.max
    private var highestSoFar = Int.min

    package init() {}

    package init(_ rows: [Row], in ledger: Ledger) {
        for row in rows { add(ledger.amounts[row]) }
    }

    /// Nil if there are no amounts.
    package var smallest: Int? { count == 0 ? nil : lowestSoFar }
    /// Nil if there are no amounts.
    package var largest: Int? { count == 0 ? nil : highestSoFar }
    /// Zero if there are no amounts.
    package var average: Int { count == 0 ? 0 : total.roundedDivided(by: count) }

    /// Minor units, a count, or for `share` thousandths of `whole`. Nil where there is no such
    /// figure.
    package func value(of measure: Measure, whole: Int) -> Int? {
        switch measure {
        case .total: total
        case .count: count
        case .average: count == 0 ? nil : average
        case .min: smallest
        case .max: largest
        case .share: Self.thousandths(total, of: whole)
        }
    }

    /// `part` in thousandths of `whole`, which is a percentage with one decimal. Nil if `whole` is
    /// zero.
    package static func thousandths(_ part: Int, of whole: Int) -> Int? {
        guard whole != 0 else { return nil }
        // The divisor must be positive, so its sign moves to the part.
        let scaledPart = Int128(part * whole.signum()) * 1000
        return Int(clamping: scaledPart.roundedDivided(by: Int128(abs(whole))))
    }

    mutating func add(_ amount: Int) {
        count += 1
        total += amount
        lowestSoFar = min(lowestSoFar, amount)
        highestSoFar = max(highestSoFar, amount)
    }

    mutating func add(_ other: Tally) {
        count += other.count
        total += other.total
        lowestSoFar = min(lowestSoFar, other.lowestSoFar)
        highestSoFar = max(highestSoFar, other.highestSoFar)
    }
}
