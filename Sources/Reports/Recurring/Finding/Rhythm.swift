import Ledger

/// Judges payments by their days alone: whether they keep an interval, and which.
///
/// Real series are not perfect. A bank holds a payment over a weekend, a month is skipped, and an
/// odd purchase from the same payee falls in between. So each payment may drift by the interval's
/// tolerance, one in seven may be a stray, and one in four may follow a gap.
struct Rhythm: Sendable {
    typealias Interval = RecurringPayment.Interval

    /// The time from one payment to another, in intervals.
    struct Step {
        let intervals: Int
        /// By how many days the later payment misses that.
        let drift: Double
    }

    private static var paymentsPerStray: Int { 7 }
    private static var paymentsPerGap: Int { 4 }
    /// How many of the first payments may be strays.
    private static var mostLeadingStrays: Int { 2 }
    /// Payments whose mean gap is less than this part of an interval are too many to keep it.
    private static var leastMeanGap: Double { 0.6 }
    /// Months differ in length, so the calendar may come this many days nearer than their mean.
    private static var calendarSlack: Double { 1.5 }

    /// The ledger's column.
    let days: [Day]

    /// Nil unless a whole number of intervals lies between two payments, within the tolerance.
    func step(from earlier: Row, to later: Row, in interval: Interval) -> Step? {
        let gap = Double(days[later] - days[earlier])
        let intervals = Int((gap / interval.meanDays).rounded())
        let driftFromMean = abs(gap - Double(intervals) * interval.meanDays)
        // Most pairs are far off, and are turned away before the slower calendar is asked.
        guard intervals > 0, driftFromMean <= interval.tolerance + Self.calendarSlack else {
            return nil
        }
        let expected = interval.shift(days[earlier], by: intervals)
        let drift = min(driftFromMean, Double(abs(expected - days[later])))
        return drift <= interval.tolerance ? Step(intervals: intervals, drift: drift) : nil
    }

    /// The series at the shortest interval that nearly all of `rows` keep, without its strays.
    func series(in rows: [Row]) -> Series? {
        guard let first = rows.first, let last = rows.last else { return nil }
        let meanGap = Double(days[last] - days[first]) / Double(rows.count - 1)
        let mostStrays = rows.count / Self.paymentsPerStray
        for interval in Interval.sought {
            guard rows.count >= interval.fewestPayments,
                meanGap >= Self.leastMeanGap * interval.meanDays
            else { continue }
            for start in 0...min(mostStrays, Self.mostLeadingStrays) {
                if let series = follow(interval, in: rows, from: start, mostStrays: mostStrays) {
                    return series
                }
            }
        }
        return nil
    }

    /// The series at its interval's lookalike, if its payments keep nearer to that from first to
    /// last.
    func refined(_ series: Series) -> Series {
        guard let lookalike = series.interval.lookalike,
            series.rows.count >= lookalike.fewestPayments
        else { return series }
        var counts = [0]
        for (earlier, later) in zip(series.rows, series.rows.dropFirst()) {
            let gap = Double(days[later] - days[earlier]) / series.interval.meanDays
            counts.append(counts[counts.count - 1] + Int(gap.rounded()))
        }
        func spread(at interval: Interval) -> Int {
            let lateness = zip(series.rows, counts).map { row, count in
                days[row] - interval.shift(days[series.first], by: count)
            }
            return (lateness.max() ?? 0) - (lateness.min() ?? 0)
        }
        guard spread(at: lookalike) < spread(at: series.interval) else { return series }
        return Series(interval: lookalike, rows: series.rows, drift: series.drift)
    }

    /// Two payments one interval apart, which are no series but may carry one on at another price.
    func pair(in rows: [Row]) -> Series? {
        guard rows.count == 2 else { return nil }
        for interval in Interval.sought {
            if let step = step(from: rows[0], to: rows[1], in: interval), step.intervals == 1 {
                return Series(interval: interval, rows: rows, drift: step.drift)
            }
        }
        return nil
    }

    /// Chains each row that is in step with the last one chained. Those before `start` are strays.
    private func follow(_ interval: Interval, in rows: [Row], from start: Int, mostStrays: Int)
        -> Series?
    {
        var latest = rows[start]
        // Without the first, so that the many tries which fail at once need no memory.
        var chain: [Row] = []
        var strayCount = start
        var gapCount = 0
        var drift = 0.0
        for row in rows[(start + 1)...] {
            if let step = step(from: latest, to: row, in: interval) {
                latest = row
                chain.append(row)
                if step.intervals > 1 { gapCount += 1 }
                drift = max(drift, step.drift)
            } else {
                strayCount += 1
            }
            if strayCount > mostStrays || gapCount * Self.paymentsPerGap > rows.count { return nil }
        }
        chain.insert(rows[start], at: 0)
        guard chain.count >= interval.fewestPayments, gapCount * Self.paymentsPerGap <= chain.count
        else { return nil }
        return Series(interval: interval, rows: chain, drift: drift)
    }
}
