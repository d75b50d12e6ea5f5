import Ledger
import Readers

/// The dates and sums of a statement's rows in one currency, to hold against the bank's own.
package struct StatementTotals: Sendable {
    package let currency: Currency
    package private(set) var firstDay: Day
    package private(set) var lastDay: Day
    // Wide enough that no file can overflow them.
    private var sumOut: Int128 = 0
    private var sumIn: Int128 = 0

    /// In minor units, and never negative.
    package var moneyOut: Int { Int(clamping: sumOut) }
    package var moneyIn: Int { Int(clamping: sumIn) }

    /// One for each currency, in the order of their codes.
    package static func byCurrency(of rows: StatementRows) -> [StatementTotals] {
        var totals: [Currency: StatementTotals] = [:]
        for (position, row) in rows.figures.enumerated() where !row.isWithdrawal {
            let currency = rows.currency(at: position)
            totals[currency, default: StatementTotals(in: currency, startingAt: row)].add(row)
        }
        return totals.values.sorted { $0.currency.code < $1.currency.code }
    }

    private init(in currency: Currency, startingAt row: StatementRows.Figures) {
        self.currency = currency
        firstDay = row.day
        lastDay = row.day
    }

    private mutating func add(_ row: StatementRows.Figures) {
        firstDay = min(firstDay, row.day)
        lastDay = max(lastDay, row.day)
        if row.amount >= 0 {
            sumOut += Int128(row.amount)
        } else {
            sumIn -= Int128(row.amount)
        }
    }
}
