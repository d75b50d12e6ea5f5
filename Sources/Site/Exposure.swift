import Ledger
import Synchronization

/// The rows that a reader of the site can see one by one.
package struct Exposure: Sendable {
    package let rowCount: Int
    package let fields: [Field]
    package let days: ClosedRange<Day>?
}

/// Gathers what the pages list, from any thread.
final class ExposureCounter: Sendable {
    private let ledger: Ledger
    private let seen: Mutex<(isListed: [Bool], fields: Set<Field>)>

    init(ledger: Ledger) {
        self.ledger = ledger
        seen = Mutex((Array(repeating: false, count: ledger.count), []))
    }

    func add(_ listed: (rows: [Row], fields: Set<Field>)) {
        seen.withLock { seen in
            for row in listed.rows { seen.isListed[row] = true }
            seen.fields.formUnion(listed.fields)
        }
    }

    var result: Exposure {
        var (isListed, fields) = seen.withLock { $0 }
        let rows = (0..<Row(ledger.count)).filter { isListed[$0] }
        // A foreign row shows what was paid beside its amount.
        let paidIn = ledger.coded(.currency)
        let isForeign = paidIn.strings.map { $0 != nil && $0 != ledger.currency.code }
        if fields.contains(.amount), rows.contains(where: { isForeign[paidIn.codes[$0]] }) {
            fields.formUnion([.currency, .originalAmount])
        }
        return Exposure(
            rowCount: rows.count, fields: ledger.fields.filter(fields.contains),
            days: ledger.span(of: rows))
    }
}
