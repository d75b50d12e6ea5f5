import Ledger

/// The rows of a period, and those of any earlier periods that it is compared with.
struct ComparedRows {
    /// In ledger order.
    let current: [Row]
    let earlierPeriods: [Baseline.Past]
    /// The whole current period. Nil without a comparison.
    let comparedDays: ClosedRange<Day>?

    init(current: [Row], baseline: Baseline? = nil) {
        self.init(
            current: current, earlierPeriods: baseline?.periods ?? [], comparedDays: baseline?.days)
    }

    private init(current: [Row], earlierPeriods: [Baseline.Past], comparedDays: ClosedRange<Day>?) {
        self.current = current
        self.earlierPeriods = earlierPeriods
        self.comparedDays = comparedDays
    }

    /// One earlier period after another.
    var earlier: [Row] { earlierPeriods.flatMap(\.rows) }

    /// The current rows and then the earlier ones, which is the order of a partition's codes.
    var all: [Row] { earlierPeriods.isEmpty ? current : current + earlier }

    /// The current rows alone, still over the days of the whole period.
    var withoutEarlierPeriods: ComparedRows {
        ComparedRows(current: current, earlierPeriods: [], comparedDays: comparedDays)
    }

    /// A sum over all the earlier periods, as the mean for one of them.
    func mean(ofEarlier sum: Int) -> Int {
        earlierPeriods.count > 1 ? sum.roundedDivided(by: earlierPeriods.count) : sum
    }
}
