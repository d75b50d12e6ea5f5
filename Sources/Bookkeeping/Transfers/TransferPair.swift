import Ledger
import Support

/// Money that left one account, and as much that reached another at most five days apart, which
/// covers a weekend and a holiday.
struct TransferPair: Equatable, Sendable {
    enum Evidence: Sendable {
        case wording, pattern
    }

    private static let windowInDays = 5
    /// So that very many equal payments in one week cost no more for each receipt.
    private static let mostCandidates = 24

    let sent: Row
    let received: Row

    /// Every pair among `rows`, by receipt and then by payment, the oldest first. A row may be in
    /// several. Rows that were paid in one foreign currency are compared in that.
    static func candidates(among rows: [Row], in draft: Draft) -> [TransferPair] {
        let ledger = draft.stored
        let amounts = draft.wholeAmounts
        let accounts = draft.distinctAccounts
        let usable = rows.filter {
            amounts[$0] != 0 && accounts.codes[$0] != 0 && ledger.days[$0] != .undated
        }
        let receipts = usable.filter { amounts[$0] < 0 }
        let size = sizes(in: draft)
        let sought = Set(receipts.flatMap(size))
        var payments: [Size: [Row]] = [:]
        for row in usable where amounts[row] > 0 {
            for size in size(row) where sought.contains(size) {
                payments[size, default: []].append(row)
            }
        }

        return receipts.flatMap { receipt in
            let near = size(receipt).flatMap { size in
                window(around: receipt, in: payments[size] ?? [], days: ledger.days)
            }
            return Set(near).sorted().filter { accounts.codes[$0] != accounts.codes[receipt] }
                .map { TransferPair(sent: $0, received: receipt) }
        }
    }

    private struct Size: Hashable {
        /// Zero for the site's.
        let currency: Code
        let units: Int
    }

    private static func sizes(in draft: Draft) -> (Row) -> [Size] {
        let ledger = draft.stored
        let currencies = ledger.coded(.currency)
        let isForeign = currencies.strings.map { $0 != nil && $0 != ledger.currency.code }
        let originals =
            if case .scaled(let units, _) = ledger[.originalAmount] { units } else {
                ledger.amounts
            }
        return { row in
            let converted = Size(currency: 0, units: abs(draft.wholeAmounts[row]))
            let code = currencies.codes[row]
            guard isForeign[code] else { return [converted] }
            let paid = draft.parts(startingAt: row).reduce(0) { $0 + originals[$1] }
            return [converted, Size(currency: code, units: abs(paid))]
        }
    }

    private static func window(around receipt: Row, in payments: [Row], days: [Day]) -> ArraySlice<
        Row
    > {
        let start = payments.partitionPoint { days[$0] >= days[receipt] - windowInDays }
        let end = payments.partitionPoint { days[$0] > days[receipt] + windowInDays }
        let middle = payments.partitionPoint { $0 > receipt }
        return payments[max(start, middle - mostCandidates)..<min(end, middle + mostCandidates)]
    }
}
