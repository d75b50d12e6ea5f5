import Ledger

/// An amount beside an earlier one.
package struct Change: Equatable, Sendable {
    package let earlier: Int
    package let now: Int

    package init(from earlier: Int, to now: Int) {
        self.earlier = earlier
        self.now = now
    }

    package var difference: Int { now - earlier }

    /// The difference as a share of the earlier amount's size, so that its sign is the direction
    /// even after a month of refunds. Nil if the earlier amount is zero.
    package var thousandths: Int? { Tally.thousandths(difference, of: abs(earlier)) }

    /// More income is better, and less of anything else.
    package func isBetter(for kind: Kind) -> Bool {
        kind == .income ? difference > 0 : difference < 0
    }
}

extension Baseline {
    /// From the earlier total to that of the current `rows`. Nil if there is nothing to compare
    /// with.
    package func change(to rows: [Row], in ledger: Ledger) -> Change? {
        let now = ledger.total(of: rows) - ledger.total(of: unmatched(rows, in: ledger))
        return total.map { Change(from: $0, to: now) }
    }
}

extension Breakdown {
    /// Nil without a comparison, and for time that the earlier period has no data for.
    package func change(ofGroup group: Int) -> Change? {
        guard !earlier.isEmpty, let now = comparableTotals[group] else { return nil }
        return Change(from: earlier[group], to: now)
    }
}
