import Ledger
import Support

/// Finds recurring payments in the rows alone. `docs/household.md` gives the method.
struct RecurringFinder: Sendable {
    private typealias Interval = RecurringPayment.Interval

    private struct Series {
        let interval: Interval
        var rows: [Row]
        /// The most days that a payment lay from its expected day.
        let drift: Double
    }

    /// Among a payee's other purchases, a series counts only if chance would give one as regular less often than this.
    private static let greatestChance = 0.002

    let ledger: Ledger
    let dataEnd: Day

    /// The most costly first.
    func find(in rows: [Row]) -> [RecurringPayment] {
        let names = ledger.coded(.name)
        let payments = rows.filter { amount($0) > 0 && day($0) != .undated && day($0) <= dataEnd }
        let payees = Payees.groups(of: payments, in: names).filter { $0.count > 1 }
        let found = payees.parallelMap { series(ofPayee: $0) }.joined().map { series in
            RecurringPayment(
                name: Payees.name(of: series.rows, in: names), interval: series.interval,
                rows: series.rows,
                dataEnd: dataEnd,
                in: ledger)
        }
        return found.sorted {
            ($1.yearlyCost, $0.name, $0.rows[0]) < ($0.yearlyCost, $1.name, $1.rows[0])
        }
    }

    private func day(_ row: Row) -> Day { ledger.days[row] }
    private func amount(_ row: Row) -> Int { ledger.amounts[row] }

    private func series(ofPayee rows: [Row]) -> [Series] {
        if let whole = regularSeries(rows), hasSteadyPrice(whole) { return [whole] }
        let byPrice = repeatedPrices(in: rows)
        let runs = byPrice.compactMap { regularSeries($0) ?? pair($0) }.sorted {
            $0.rows[0] < $1.rows[0]
        }
        let span = Double(day(rows[rows.count - 1]) - day(rows[0]) + 1)
        var (found, used) = ([Series](), Set<Row>())
        for run in runs where run.rows.count >= run.interval.fewest && !used.contains(run.rows[0]) {
            let chanceOfGap = min(1, (2 * run.drift + 2) * Double(run.rows.count) / max(span, 90))
            let chance = run.rows.dropFirst().reduce(Double(byPrice.count)) { chance, _ in
                chance * chanceOfGap
            }
            let isMostOfPayee = run.rows.count > 2 && byPrice.count <= 2 && run.drift <= 3
            guard chance < Self.greatestChance || isMostOfPayee else { continue }
            let series = extended(run, by: runs.filter { !used.contains($0.rows[0]) }, among: rows)
            used.formUnion(series.rows)
            found.append(series)
        }
        return found
    }

    /// The rows of each price that was paid more than once.
    private func repeatedPrices(in rows: [Row]) -> [[Row]] {
        let sorted = rows.map { (amount: amount($0), row: $0) }.sorted { $0.amount < $1.amount }
        var (groups, start) = ([[Row]](), 0)
        for end in 1...sorted.count
        where end == sorted.count || sorted[end].amount != sorted[start].amount {
            if end - start > 1 { groups.append(sorted[start..<end].map(\.row)) }
            start = end
        }
        return groups
    }

    /// Two payments a month apart, which are no series but may carry one on at another price.
    private func pair(_ rows: [Row]) -> Series? {
        guard rows.count == 2 else { return nil }
        return Interval.allCases.lazy.compactMap { interval in
            step(from: rows[0], to: rows[1], interval).flatMap {
                $0.count == 1 ? Series(interval: interval, rows: rows, drift: $0.drift) : nil
            }
        }.first
    }

    /// A series with the runs at other prices that lead up to it or carry it on.
    private func extended(_ run: Series, by others: [Series], among rows: [Row]) -> Series {
        var series = run
        func follows(_ later: Row, _ earlier: Row) -> Bool {
            step(from: earlier, to: later, run.interval).map { $0.count <= 2 } == true
                && isNear(amount(earlier), amount(later))
        }
        let kin = others.filter { $0.interval == run.interval }
        while let next = kin.first(where: {
            follows($0.rows[0], series.rows[series.rows.count - 1])
        }) {
            series.rows += next.rows
        }
        while let before = kin.last(where: { follows(series.rows[0], $0.rows[$0.rows.count - 1]) })
        {
            series.rows = before.rows + series.rows
        }
        // A new price that has been paid once counts if it came on the very day, and is not one of many purchases.
        let last = series.rows[series.rows.count - 1]
        let onTime = rows.filter { row in
            row > last && follows(row, last)
                && step(from: last, to: row, run.interval).map {
                    $0.count == 1 && $0.drift <= run.drift + 1
                } == true
                && dataEnd - day(row) < Int(run.interval.days + run.interval.tolerance)
        }
        return onTime.count == 1
            ? Series(interval: run.interval, rows: series.rows + onTime, drift: run.drift) : series
    }

    private func isNear(_ first: Int, _ second: Int) -> Bool {
        max(first, second) * 10 <= min(first, second) * 16
    }

    /// Weekly payments need one price, or they are the weekly shop. Others may vary, if there are enough of them.
    private func hasSteadyPrice(_ series: Series) -> Bool {
        let steps = zip(series.rows, series.rows.dropFirst()).map { (amount($0), amount($1)) }
        let changes = steps.count { $0 != $1 }
        if changes == 0 { return true }
        if let (old, new) = steps.first, steps.count == 1 {
            // Two payments at two prices are a renewal if the second came on the day, and only a little dearer.
            return series.drift <= 5 && new > old && new * 10 <= old * 13
        }
        guard steps.count(where: isNear) * 10 >= steps.count * 7 || changes * 4 <= steps.count
        else { return false }
        return series.interval == .week
            ? changes * 4 <= steps.count : series.rows.count > series.interval.fewest
    }

    /// How many intervals lie between two payments, and by how many days they miss that. Nil if it is too many.
    private func step(from first: Row, to second: Row, _ interval: Interval) -> (
        count: Int, drift: Double
    )? {
        let gap = Double(day(second) - day(first))
        let count = Int((gap / interval.days).rounded())
        guard count > 0, abs(gap - Double(count) * interval.days) <= interval.tolerance + 1.5 else {
            return nil
        }
        // Months differ in length, so the calendar may come nearer than their mean.
        let drift = min(
            abs(gap - Double(count) * interval.days),
            Double(abs(interval.unit.shift(day(first), by: count) - day(second))))
        return drift <= interval.tolerance ? (count, drift) : nil
    }

    /// The interval at which nearly all of `rows` follow one another, with few skipped.
    private func regularSeries(_ rows: [Row]) -> Series? {
        let strays = rows.count / 7
        let meanGap = Double(day(rows[rows.count - 1]) - day(rows[0])) / Double(rows.count - 1)
        for interval in Interval.allCases
        where rows.count >= interval.fewest && meanGap >= 0.6 * interval.days {
            for start in 0...min(strays, 2) {
                var chain = [rows[start]]
                var skips = 0
                var drift = 0.0
                var missed = start
                for row in rows[(start + 1)...] {
                    if missed > strays || skips * 4 > rows.count { break }
                    guard let step = step(from: chain[chain.count - 1], to: row, interval) else {
                        missed += 1
                        continue
                    }
                    chain.append(row)
                    skips = skips + (step.count > 1 ? 1 : 0)
                    drift = max(drift, step.drift)
                }
                if missed <= strays, chain.count >= interval.fewest, skips * 4 <= chain.count {
                    return Series(interval: interval, rows: chain, drift: drift)
                }
            }
        }
        return nil
    }
}
