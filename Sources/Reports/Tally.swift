import Ledger

/// A figure that can be told about a group of rows.
package enum Measure: String, CaseIterable, Sendable {
    case total, count, average, min, max, share
}

/// The count, total and extremes of some amounts.
package struct Tally: Hashable, Sendable {
    package private(set) var count = 0
    package private(set) var total = 0
    package private(set) var smallest = Int.max
    package private(set) var largest = Int.min

    package init() {}

    package init(_ rows: [Row], in ledger: Ledger) {
        for row in rows { add(ledger.amounts[row]) }
    }

    package var average: Int { count == 0 ? 0 : total.roundedDivided(by: count) }

    /// Minor units, a count, or for `share` thousandths of `whole`. Nil where there is no such figure.
    package func value(of measure: Measure, whole: Int) -> Int? {
        switch measure {
        case .total: total
        case .count: count
        case .average: count == 0 ? nil : average
        case .min: count == 0 ? nil : smallest
        case .max: count == 0 ? nil : largest
        case .share: Self.thousandths(total, of: whole)
        }
    }

    /// `part` in thousandths of `whole`, which is a percentage with one decimal. Nil if `whole` is zero.
    package static func thousandths(_ part: Int, of whole: Int) -> Int? {
        whole == 0
            ? nil
            : Int(
                clamping: (Int128(part * whole.signum()) * 1000).roundedDivided(
                    by: Int128(abs(whole))))
    }

    mutating func add(_ amount: Int) {
        count += 1
        total += amount
        smallest = min(smallest, amount)
        largest = max(largest, amount)
    }

    mutating func add(_ other: Tally) {
        count += other.count
        total += other.total
        smallest = min(smallest, other.smallest)
        largest = max(largest, other.largest)
    }
}
