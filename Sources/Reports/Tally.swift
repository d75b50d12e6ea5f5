import Ledger

/// The count, total and extremes of some amounts, in minor units.
package struct Tally: Hashable, Sendable {
    package private(set) var count = 0
    package private(set) var total = 0
    /// Of `count`, the rows that have no value in a money field. No average or extreme is of those.
    package private(set) var blankCount = 0
    // Any amount beats these, so that adding one needs no test for being the first.
    private var lowestSoFar = Int.max
    private var highestSoFar = Int.min

    package init() {}

    package init(_ rows: [Row], in ledger: Ledger) {
        let (amounts, blanks) = (ledger.amounts, ledger.blankAmounts)
        for row in rows { add(row, amounts: amounts, blanks: blanks) }
    }

    /// Nil if there are no amounts.
    package var smallest: Int? { count == blankCount ? nil : lowestSoFar }
    /// Nil if there are no amounts.
    package var largest: Int? { count == blankCount ? nil : highestSoFar }
    /// Zero if there are no amounts.
    package var average: Int {
        count == blankCount ? 0 : total.roundedDivided(by: count - blankCount)
    }

    /// Minor units, a count, or for `share` thousandths of `whole`. Nil where there is no such
    /// figure.
    package func value(of measure: Measure, whole: Int) -> Int? {
        switch measure {
        case .total: total
        case .count: count
        case .average: count == blankCount ? nil : average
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

    @inline(__always)
    mutating func add(_ row: Row, amounts: [Int], blanks: [Bool]?) {
        guard blanks?[row] == true else { return add(amounts[row]) }
        count += 1
        blankCount += 1
    }

    mutating func add(_ amount: Int) {
        count += 1
        total += amount
        lowestSoFar = min(lowestSoFar, amount)
        highestSoFar = max(highestSoFar, amount)
    }

    mutating func add(_ other: Tally) {
        count += other.count
        blankCount += other.blankCount
        total += other.total
        lowestSoFar = min(lowestSoFar, other.lowestSoFar)
        highestSoFar = max(highestSoFar, other.highestSoFar)
    }
}
