import Ledger

/// Payments that keep one interval.
struct Series: Sendable {
    let interval: RecurringPayment.Interval
    /// Oldest first, and at least two.
    var rows: [Row]
    /// The most days that a payment lay from its expected day.
    let drift: Double

    var first: Row { rows[0] }
    var last: Row { rows[rows.count - 1] }

    /// Each payment whose amount differs from that of the one before, oldest first.
    func priceChanges(in ledger: Ledger) -> [RecurringPayment.PriceChange] {
        var changes: [RecurringPayment.PriceChange] = []
        for (earlier, later) in zip(rows, rows.dropFirst()) {
            let old = ledger.amounts[earlier]
            let new = ledger.amounts[later]
            guard old != new else { continue }
            changes.append(
                RecurringPayment.PriceChange(day: ledger.days[later], from: old, to: new))
        }
        return changes
    }
}
