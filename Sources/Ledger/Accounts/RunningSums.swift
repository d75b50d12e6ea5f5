import Support

/// Amounts by day, added up so that the sum before any day is quick to find.
package struct RunningSums: Sendable {
    private let days: [Day]
    /// One more than there are days, starting with 0.
    private var sums = [0]

    package init(_ amounts: [(day: Day, amount: Int)] = []) {
        let sorted = amounts.sorted { $0.day < $1.day }
        days = sorted.map(\.day)
        // A store that was filled with huge amounts must not trap before it is refused.
        for entry in sorted { sums.append(sums[sums.count - 1] &+ entry.amount) }
    }

    package var total: Int { sums[sums.count - 1] }

    /// From the first amount's day to the last one's.
    var span: ClosedRange<Day>? { Period(first: days.first, last: days.last).days }

    func lastDay(upTo day: Day) -> Day? { days[..<days.partitionPoint { $0 > day }].last }

    package func sum(before day: Day) -> Int { sums[days.partitionPoint { $0 >= day }] }

    package func sum(upTo day: Day) -> Int { sums[days.partitionPoint { $0 > day }] }
}
