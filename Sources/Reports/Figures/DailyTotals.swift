import Ledger

/// What each day comes to, and how it ranks among the others.
package struct DailyTotals: Sendable {
    package static let levelCount = 5

    /// The days that have rows.
    package let tallies: [Day: Tally]
    /// The lowest total of each level, rising. Each level has about as many days as the next, so that
    /// the rent does not turn every other day pale.
    package let thresholds: [Int]

    package init(_ rows: [Row], in ledger: Ledger) {
        var tallies: [Day: Tally] = [:]
        for row in rows where ledger.days[row] != .undated {
            tallies[ledger.days[row], default: Tally()].add(ledger.amounts[row])
        }
        let totals = tallies.values.map(\.total).filter { $0 > 0 }.sorted()
        let lowest =
            totals.isEmpty
            ? [] : (0..<Self.levelCount).map { totals[$0 * totals.count / Self.levelCount] }
        self.tallies = tallies
        thresholds = Set(lowest).sorted()
    }

    /// From 1 up to `levelCount`, which the highest totals have. Zero for nothing, or less.
    package func level(of total: Int) -> Int {
        let reached = thresholds.count { $0 <= total }
        return reached == 0 ? 0 : reached + Self.levelCount - thresholds.count
    }
}
