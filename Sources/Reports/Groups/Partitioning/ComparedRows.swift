import Ledger

/// The rows of a period, and those of any earlier periods that it is compared with.
struct ComparedRows {
    /// In ledger order.
    let current: [Row]
    /// The first of `current`, whose days the earlier period has no data for.
    private(set) var unmatched: [Row] = []
    private(set) var earlierPeriods: [Baseline.Past] = []
    /// The rows of one earlier period after another.
    private(set) var earlier: [Row] = []
    /// The whole current period. Nil without a comparison.
    private(set) var comparedDays: ClosedRange<Day>?

    init(current: [Row]) {
        self.current = current
    }

    init(current: [Row], baseline: Baseline?, in ledger: Ledger) {
        self.current = current
        unmatched = baseline?.unmatched(current, in: ledger) ?? []
        earlierPeriods = baseline?.periods ?? []
        earlier.reserveCapacity(earlierPeriods.reduce(0) { $0 + $1.rows.count })
        for period in earlierPeriods { earlier += period.rows }
        comparedDays = baseline?.days
    }

    /// The current rows and then the earlier ones, which is the order of a partition's codes.
    var all: [Row] { earlierPeriods.isEmpty ? current : current + earlier }

    /// The current rows alone, still over the days of the whole period.
    var withoutEarlierPeriods: ComparedRows {
        var rows = ComparedRows(current: current)
        rows.comparedDays = comparedDays
        return rows
    }

    /// A sum over all the earlier periods, as the mean for one of them.
    func mean(ofEarlier sum: Int) -> Int {
        earlierPeriods.count > 1 ? sum.roundedDivided(by: earlierPeriods.count) : sum
    }
}
