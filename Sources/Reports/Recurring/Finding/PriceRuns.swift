import Ledger

/// Finds the series that hide among a payee's other purchases, such as a shop's own membership.
///
/// A run is a series at one exact price. A café's few prices give runs by accident, so a run counts
/// only if chance would rarely give one as regular, or if it is most of what the payee was paid.
/// Runs at nearby prices that lead up to it or carry it on are then joined to it.
struct PriceRuns {
    /// A run counts if chance would give one as regular less often than this.
    private static var greatestChance: Double { 0.002 }
    /// Purchases are taken to be spread over at least so many days, however short their history.
    private static var shortestSpan: Double { 90 }
    /// A run is most of a payee if it has this many payments, drifts at most so many days, and the
    /// payee repeats at most so many prices.
    private static var fewestForMost: Int { 3 }
    private static var greatestDriftForMost: Double { 3 }
    private static var mostPricesForMost: Int { 2 }
    /// One payment may be skipped where a price changes.
    private static var mostIntervalsBetweenRuns: Int { 2 }

    private let rows: [Row]
    private let rhythm: Rhythm
    private let pricing: Pricing
    private let dataEnd: Day
    /// Of the prices that were paid more than once.
    private let rowsByPrice: [[Row]]

    private var repeatedPriceCount: Int { rowsByPrice.count }

    /// `rows` are all the payments to one payee, in ledger order.
    init(in rows: [Row], rhythm: Rhythm, pricing: Pricing, dataEnd: Day) {
        self.rows = rows
        self.rhythm = rhythm
        self.pricing = pricing
        self.dataEnd = dataEnd
        rowsByPrice = pricing.repeatedPrices(in: rows)
    }

    /// No run is a part of two of them.
    func series() -> [Series] {
        let runs = runs()
        var found: [Series] = []
        var used: Set<Row> = []
        for run in runs where !used.contains(run.first) && isConvincing(run) {
            let free = runs.filter { $0.interval == run.interval && !used.contains($0.first) }
            var series = joining(free, to: run)
            if let newest = paymentAtNewPrice(after: series) { series.rows.append(newest) }
            used.formUnion(series.rows)
            found.append(series)
        }
        return found
    }

    /// By their first payments. A large shop has thousands of prices that were paid twice, which are
    /// looked at only if one might convince, or be joined to a run that does.
    private func runs() -> [Series] {
        let longRuns = rowsByPrice.compactMap { $0.count > 2 ? rhythm.series(in: $0) : nil }
        let pairsMayConvince = chanceOfAccident(payments: 2, drift: 0) < Self.greatestChance
        guard pairsMayConvince || longRuns.contains(where: isConvincing) else { return [] }
        let pairs = rowsByPrice.filter { $0.count == 2 }.compactMap {
            rhythm.series(in: $0) ?? rhythm.pair(in: $0)
        }
        return (longRuns + pairs).sorted { $0.first < $1.first }
    }

    private func isConvincing(_ run: Series) -> Bool {
        guard run.rows.count >= run.interval.fewestPayments else { return false }
        let isMostOfPayee =
            run.rows.count >= Self.fewestForMost && run.drift <= Self.greatestDriftForMost
            && repeatedPriceCount <= Self.mostPricesForMost
        return isMostOfPayee
            || chanceOfAccident(payments: run.rows.count, drift: run.drift) < Self.greatestChance
    }

    /// Were a run's payments made on random days, each after the first would have to land in the
    /// window around its due day. Every repeated price is one more try at that.
    private func chanceOfAccident(payments: Int, drift: Double) -> Double {
        guard let first = rows.first, let last = rows.last else { return 1 }
        let span = max(Double(rhythm.days[last] - rhythm.days[first] + 1), Self.shortestSpan)
        let window = 2 * (drift + 1)
        let chanceOfLanding = min(1, window * Double(payments) / span)
        var chance = Double(repeatedPriceCount)
        for _ in 1..<payments { chance *= chanceOfLanding }
        return chance
    }

    /// `run` with those of `others` that carry it on or lead up to it.
    private func joining(_ others: [Series], to run: Series) -> Series {
        let interval = run.interval
        var series = run
        while let next = others.first(where: { follows($0.first, series.last, in: interval) }) {
            series.rows += next.rows
        }
        while let before = others.last(where: { follows(series.first, $0.last, in: interval) }) {
            series.rows = before.rows + series.rows
        }
        return series
    }

    private func follows(_ later: Row, _ earlier: Row, in interval: Rhythm.Interval) -> Bool {
        guard let step = rhythm.step(from: earlier, to: later, in: interval) else { return false }
        return step.intervals <= Self.mostIntervalsBetweenRuns && pricing.isNear(earlier, later)
    }

    /// A new price that has been paid only once makes no run. It counts if it came on the very day,
    /// its successor is not due yet, and it is not one of several purchases that would fit.
    private func paymentAtNewPrice(after series: Series) -> Row? {
        let last = series.last
        let interval = series.interval
        let daysUntilSuccessor = Int(interval.meanDays + interval.tolerance)
        let fitting = rows.filter { row in
            guard row > last, dataEnd - rhythm.days[row] < daysUntilSuccessor,
                let step = rhythm.step(from: last, to: row, in: interval)
            else { return false }
            let isOnTheDay = step.intervals == 1 && step.drift <= series.drift + 1
            return isOnTheDay && pricing.isNear(last, row)
        }
        return fitting.count == 1 ? fitting.first : nil
    }
}
