import Ledger

/// Judges payments by their amounts: whether they look like one thing bought again and again.
///
/// A subscription keeps its price for long stretches, and a utility's bills stay near one another.
/// A weekly shop is as regular as either, and is told apart only by never costing the same.
struct Pricing: Sendable {
    /// A price is near another if the greater is at most this percentage of the smaller.
    private static var nearPercent: Int { 160 }
    /// A varying price must stay near the one before in this percentage of the payments.
    private static var leastNearSharePercent: Int { 70 }
    /// A price is mostly the same if it changes in at most one payment of this many.
    private static var paymentsPerChange: Int { 4 }
    /// A renewal costs at most this percentage of the first price.
    private static var dearestRenewalPercent: Int { 130 }
    private static var greatestRenewalDrift: Double { 5 }

    /// The ledger's column.
    let amounts: [Int]

    func isNear(_ one: Row, _ other: Row) -> Bool {
        let greater = max(amounts[one], amounts[other])
        let smaller = min(amounts[one], amounts[other])
        return greater * 100 <= smaller * Self.nearPercent
    }

    /// Payments at short intervals need mostly one price, unless they are income. Others may vary,
    /// if there are enough of them.
    func isSteady(_ series: Series, isIncome: Bool = false) -> Bool {
        let neighbours = zip(series.rows, series.rows.dropFirst())
        let stepCount = series.rows.count - 1
        let changeCount = neighbours.count { earlier, later in amounts[earlier] != amounts[later] }
        if changeCount == 0 { return true }
        if stepCount == 1 { return isRenewal(series) }

        let isMostlySame = changeCount * Self.paymentsPerChange <= stepCount
        if series.interval.isShort, !isIncome { return isMostlySame }
        let nearCount = neighbours.count { earlier, later in isNear(earlier, later) }
        let isMostlyNear = nearCount * 100 >= stepCount * Self.leastNearSharePercent
        return (isMostlySame || isMostlyNear) && series.rows.count > series.interval.fewestPayments
    }

    /// The rows of each price that was paid more than once, still in ledger order.
    func repeatedPrices(in rows: [Row]) -> [[Row]] {
        var prices = StringInterner()
        let codes = rows.map { row in
            withUnsafeBytes(of: amounts[row]) {
                prices.code(for: $0.assumingMemoryBound(to: UInt8.self))
            }
        }
        return rows.grouped(by: codes, codeCount: prices.table.count, fewest: 2)
    }

    /// Two payments at two prices are a renewal if the second came on the day, and only a little
    /// dearer.
    private func isRenewal(_ series: Series) -> Bool {
        let old = amounts[series.first]
        let new = amounts[series.last]
        return series.drift <= Self.greatestRenewalDrift && new > old
            && new * 100 <= old * Self.dearestRenewalPercent
    }
}
