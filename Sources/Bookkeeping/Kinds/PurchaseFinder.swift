import Ledger
import Readers
import Support

/// Finds the purchase that money in gives back, by merchant, in any account and under any wording.
///
/// It is the newest of the 120 days before that has the same amount, or else is larger. No purchase
/// is given back twice. People, tax offices and names that say only how money moved are left out,
/// as is money that is worded as earned or moved. A bill is returned in part only if that is said.
///
/// A shop may also pay back under a name that nothing connects with the first. Then its money must
/// be just that of a purchase in the same account.
struct PurchaseFinder {
    /// So that a merchant with very many rows costs no more for each refund.
    private static let mostCandidates = 400
    private static let billCategories = ["Insurance", "Housing", "Utilities", "Fees"]

    private let draft: Draft
    private let kinds: [Kind?]
    private let knowledge: Knowledge
    private var trades: Trades
    /// By purchase.
    private var returned: [Row: Int] = [:]

    init(in draft: Draft, kinds: [Kind?], knowledge: Knowledge) {
        self.draft = draft
        self.kinds = kinds
        self.knowledge = knowledge
        trades = Trades(of: draft, knowledge: knowledge)
    }

    /// By refund. The first of `moneyIn` chooses first. Without `isInPart`, only equal amounts count.
    mutating func purchases(for moneyIn: [Row], isInPart: Bool) -> [Row: Row] {
        let sought = moneyIn.filter { row in
            let naming = draft.merchants[row]
            return !naming.isNameless && naming.party != .person
                && draft.stored.days[row] != .undated
        }
        guard !sought.isEmpty else { return [:] }
        let merchants = draft[draft.merchantField].mapValues { $0.map(CellWords.plain) }
        var payments = [[Row]?](repeating: nil, count: merchants.strings.count)
        for row in sought { payments[merchants.codes[row]] = [] }
        let amounts = draft.stored.amounts
        for row in draft.rows where amounts[row] > 0 && kinds[row] ?? .expense == .expense {
            payments[merchants.codes[row]]?.append(row)
        }

        var purchases: [Row: Row] = [:]
        for row in sought {
            let candidates = recent(payments[merchants.codes[row]] ?? [], before: row)
            guard let purchase = purchase(for: row, among: candidates, isInPart: isInPart) else {
                continue
            }
            purchases[row] = purchase
            returned[purchase, default: 0] -= amounts[row]
        }
        if isInPart { findByAmount(for: sought.filter { purchases[$0] == nil }, into: &purchases) }
        return purchases
    }

    private mutating func findByAmount(for moneyIn: [Row], into purchases: inout [Row: Row]) {
        let amounts = draft.stored.amounts
        let accounts = draft[.account]
        var payments: [Int: [Row]] = [:]
        for row in moneyIn { payments[-amounts[row]] = [] }
        for row in draft.rows where kinds[row] ?? .expense == .expense {
            payments[amounts[row]]?.append(row)
        }

        for row in moneyIn {
            let equal = recent(payments[-amounts[row]] ?? [], before: row)
                .filter {
                    accounts.codes[$0] == accounts.codes[row]
                        && draft.merchants[$0].party != .person
                }
            guard !equal.isEmpty, isFromShop(row),
                let purchase = purchase(for: row, among: equal[...], isInPart: false)
            else { continue }
            purchases[row] = purchase
            returned[purchase] = amounts[purchase]
        }
    }

    private mutating func isFromShop(_ row: Row) -> Bool {
        trades.any(row)?.category.name == "Shopping"
            || draft.merchants[row].party == .shop && trades.any(row) == nil
            || knowledge.movements.meanings(in: draft[.name][row]).contains(.refund)
    }

    private func recent(_ payments: [Row], before refund: Row) -> ArraySlice<Row> {
        let days = draft.stored.days
        let end = payments.partitionPoint { days[$0] > days[refund] }
        let start = payments.partitionPoint { days[$0] >= days[refund] - RefundFinder.windowInDays }
        return payments[start..<end].suffix(Self.mostCandidates)
    }

    private mutating func purchase(
        for refund: Row, among candidates: ArraySlice<Row>, isInPart: Bool
    )
        -> Row?
    {
        let amounts = draft.stored.amounts
        let amount = -amounts[refund]
        let whole = candidates.last { amounts[$0] == amount && returned[$0] == nil }
        let larger =
            isInPart ? candidates.last { amounts[$0] - (returned[$0] ?? 0) >= amount } : nil
        guard let purchase = whole ?? larger else { return nil }

        let movements = knowledge.movements
        let said = movements.meanings(in: draft[.name][refund])
            .union(movements.meanings(in: draft[.notes][refund]))
        guard said.subtracting([.refund, .bank]).isEmpty || said.contains(.refund),
            !movements.isSavings(account: draft[.account][refund])
        else { return nil }
        let trade = trades.any(refund)?.category.name ?? ""
        guard trade != "Taxes", trade != "Cash" else { return nil }
        let needsSaying =
            whole == nil && Self.billCategories.contains(trade) || said.contains(.bank)
        return needsSaying && !said.contains(.refund) ? nil : purchase
    }
}
