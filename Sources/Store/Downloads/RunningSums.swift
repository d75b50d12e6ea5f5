import Ledger
import Support

/// Amounts by day, added up so that the sum before any day is quick to find.
struct RunningSums {
    private let days: [Day]
    /// One more than there are days, starting with 0.
    private var sums = [0]

    init(_ amounts: [(day: Day, amount: Int)]) {
        let sorted = amounts.sorted { $0.day < $1.day }
        days = sorted.map(\.day)
        // Sums are only compared, so a store that was filled with huge amounts need not trap.
        for entry in sorted { sums.append(sums[sums.count - 1] &+ entry.amount) }
    }

    var total: Int { sums[sums.count - 1] }

    func sum(before day: Day) -> Int { sums[days.partitionPoint { $0 >= day }] }
}
