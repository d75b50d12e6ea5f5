import Ledger

/// The amounts that a chart draws: for each group, one for each series.
package struct ChartSeries: Sendable {
    package let groups: Partition
    /// By group, then by series.
    package let values: [[Int]]
    /// By series, for a legend.
    package let seriesTotals: [Int]
    /// By group, over all series.
    package let groupTotals: [Int]
    /// By group. Empty without a comparison.
    package let earlier: [Int]
    /// Whether `values` and `earlier` are running totals.
    package let isCumulative: Bool
    /// By group, then by series. Empty where every value is drawn, whether it has rows or not.
    private var areDrawn: [[Bool]]
    /// By group, then by series. Empty unless years are overlaid.
    private var areInData: [[Bool]] = []
    /// As in `Breakdown`. Empty without a comparison.
    private let comparableTotals: [Int?]

    /// One series for each column of the breakdown, or a single one if it has none.
    package init(_ breakdown: Breakdown, isCumulative: Bool) {
        let isSplit = breakdown.columns != nil
        let tallies = isSplit ? breakdown.cells : breakdown.tallies.map { [$0] }
        let totals = tallies.map { $0.map(\.total) }
        groups = breakdown.groups
        values = isCumulative ? Self.runningTotals(of: totals) : totals
        seriesTotals = isSplit ? breakdown.columnTallies.map(\.total) : [breakdown.total.total]
        groupTotals = breakdown.tallies.map(\.total)
        earlier = isCumulative ? breakdown.runningEarlier : breakdown.earlier
        self.isCumulative = isCumulative
        areDrawn = breakdown.cells.map { cells in cells.map { $0.count > 0 } }
        comparableTotals = breakdown.comparableTotals
    }

    init(groups: Partition, values: [[Int]], seriesTotals: [Int]) {
        self.groups = groups
        self.values = values
        self.seriesTotals = seriesTotals
        groupTotals = values.map { $0.reduce(0, +) }
        earlier = []
        isCumulative = false
        areDrawn = []
        comparableTotals = []
    }

    /// One series, with nil for a group that has no value.
    init(groups: Partition, values: [Int?]) {
        self.init(groups: groups, values: values.map { [$0 ?? 0] }, seriesTotals: [0])
        areDrawn = values.map { [$0 != nil] }
    }

    /// For months of the year that are split by `years`: notes which of them `days` reach.
    package mutating func overlay(
        _ years: Partition, during days: ClosedRange<Day>?, in calendar: SiteCalendar
    ) {
        let grouper = MonthOfYearGrouper(yearStart: calendar.yearStart)
        areInData = groups.keys.map { monthKey in
            years.keys.map { yearKey in
                guard case .monthOfYear(let month) = monthKey, case .time(_, let year) = yearKey,
                    let own = grouper.period(ofMonth: month, inYear: year).days
                else { return false }
                return days?.overlaps(own) ?? false
            }
        }
    }

    /// False for a month that an overlaid year's data does not reach, which is not one of no spending.
    package func isInData(group: Int, series: Int) -> Bool {
        areInData.isEmpty || areInData[group][series]
    }

    /// Tells a value of zero from one that has no rows behind it.
    package func hasRows(group: Int, series: Int) -> Bool {
        areDrawn.isEmpty || areDrawn[group][series]
    }

    /// Nil without a comparison, and for time that the earlier period has no data for.
    package func change(ofGroup group: Int) -> Change? {
        guard !earlier.isEmpty, let now = comparableTotals[group] else { return nil }
        return Change(from: earlier[group], to: now)
    }

    private static func runningTotals(of values: [[Int]]) -> [[Int]] {
        var running = values
        for group in running.indices.dropFirst() {
            running[group] = zip(running[group - 1], values[group]).map(+)
        }
        return running
    }
}
