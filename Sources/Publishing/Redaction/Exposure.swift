import Ledger
import Pages
import Synchronization

/// The rows that a reader of the site can see one by one.
package struct Exposure: Sendable {
    package let rowCount: Int
    package let fields: [Field]
    package let days: ClosedRange<Day>?
}

/// Gathers what the pages list, from any thread.
package final class ExposureCounter: Sendable {
    private struct Seen {
        /// By row.
        var isListed: [Bool]
        var fields: Set<Field> = []
    }

    private let ledger: Ledger
    private let seen: Mutex<Seen>

    package init(ledger: Ledger) {
        self.ledger = ledger
        seen = Mutex(Seen(isListed: Array(repeating: false, count: ledger.count)))
    }

    package func add(_ listed: ListedRows) {
        seen.withLock { seen in
            for row in listed.rows { seen.isListed[row] = true }
            seen.fields.formUnion(listed.fields)
        }
    }

    package var result: Exposure {
        let seen = seen.withLock { $0 }
        let rows = (0..<Row(ledger.count)).filter { seen.isListed[$0] }
        var fields = seen.fields
        // A foreign row shows what was paid beside its amount.
        if fields.contains(.amount), isAnyForeign(rows) {
            fields.formUnion([.currency, .originalAmount])
        }
        return Exposure(
            rowCount: rows.count, fields: ledger.fields.filter(fields.contains),
            days: ledger.span(of: rows))
    }

    private func isAnyForeign(_ rows: [Row]) -> Bool {
        let paidIn = ledger.coded(.currency)
        let isForeign = paidIn.strings.map { $0 != nil && $0 != ledger.currency.code }
        return rows.contains { isForeign[paidIn.codes[$0]] }
    }
}
