import Ledger
import Query

/// For each unit of time, the mean of its total and those just before it.
package struct RollingMean: Sendable {
    package let length: Int
    /// By group. Nil where the units begin before the data does, or are not over yet.
    package let means: [Int?]

    /// `rows` are the selection's, and `groups` their units of time. The first means reach back before
    /// the selection's period. Throws if its filter fails on a row there.
    package init(
        of length: Int, over groups: Partition, rows: [Row], _ selection: Selection,
        in context: ReportContext
    ) throws {
        self.length = length
        let ledger = context.ledger
        let calendar = context.calendar
        var rows = rows
        var start = context.dataStart ?? context.today
        if let first = selection.period.first, case .time(let unit, let index)? = groups.keys.first
        {
            if selection.limit == nil, !selection.hasFixedRows {
                let before = Period(
                    first: calendar.start(of: unit, index - length + 1), last: first - 1)
                rows =
                    try selection.filter.select(from: ledger.rows(of: selection.kind, in: before))
                    + rows
            } else {
                start = max(start, first)
            }
        }
        let sums = RunningSums(rows.map { (ledger.days[$0], ledger.amounts[$0]) })
        let end = min(context.today, selection.period.last ?? context.today)
        means = groups.keys.map { key in
            guard case .time(let unit, let index) = key,
                let days = calendar.period(unit, (index - length + 1)...index).days,
                days.lowerBound >= start, days.upperBound <= end
            else { return nil }
            return (sums.sum(upTo: days.upperBound) - sums.sum(before: days.lowerBound))
                .roundedDivided(by: length)
        }
    }
}
