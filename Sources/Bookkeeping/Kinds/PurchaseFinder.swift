import Ledger
import Readers
import Support

/// Finds the purchase that money in gives back, by merchant, in any account and under any wording.
///
/// It is the newest of the 120 days before that has the same amount. No purchase is given back twice.
/// People, tax offices and names that say only how money moved are left out, as is money that is
/// worded as earned or moved.
///
/// With inference the purchase may be larger, though a bill is returned in part only if that is said.
/// And a shop may pay back under a name that nothing connects with the first, if its money is just
/// that of a purchase in the same account.
struct PurchaseFinder {
    /// So that a merchant with very many rows costs no more for each refund.
    private static let mostCandidates = 400
    private static let billCategories = ["Insurance", "Housing", "Utilities", "Fees"]
    private static let shopCategories = [
        "Shopping", "Groceries", "Eating out", "Travel", "Entertainment",
    ]

    private let draft: Draft
    private let amounts: [Int]
    private let payments: [Row]
    private let knowledge: Knowledge
    private let isInferring: Bool
    private var trades: Trades
    /// By purchase.
    private var returned: [Row: Int] = [:]
    /// By refund.
    private(set) var purchases: [Row: Row] = [:]

    /// The first of `moneyIn` chooses first.
    init(
        for moneyIn: [Row], in draft: Draft, kinds: [Kind?], knowledge: Knowledge, isInferring: Bool
    ) {
        let amounts = draft.wholeAmounts
        let sought = moneyIn.filter { row in
            let naming = draft.merchants[row]
            return !naming.isNameless && naming.party != .person && amounts[row] < 0
                && draft.stored.days[row] != .undated
        }
        self.draft = draft
        self.amounts = amounts
        self.knowledge = knowledge
        self.isInferring = isInferring
        trades = Trades(of: draft, knowledge: knowledge)
        payments =
            sought.isEmpty
            ? [] : draft.rows.filter { amounts[$0] > 0 && kinds[$0] ?? .expense == .expense }
        guard !sought.isEmpty else { return }

        find(for: sought, by: draft[draft.merchantField])
        // The owner may have renamed one of the two.
        find(for: sought, by: draft.merchants.column(\.merchant, orElse: draft.stored.coded(.name)))
        if isInferring { findByAmount(for: sought.filter { purchases[$0] == nil }) }
    }

    /// Whether a shop calls it a refund, which needs no purchase.
    mutating func isShopsRefund(_ row: Row) -> Bool {
        guard isInferring, knowledge.movements.meanings(in: draft[.name][row]).contains(.refund)
        else { return false }
        return Self.shopCategories.contains(trades.any(row)?.category.name ?? "")
    }

    private mutating func find(for moneyIn: [Row], by names: CodedColumn) {
        let merchants = names.mapValues { $0.map(CellWords.plain) }
        var byMerchant = [[Row]?](repeating: nil, count: merchants.strings.count)
        for row in moneyIn { byMerchant[merchants.codes[row]] = [] }
        for row in payments { byMerchant[merchants.codes[row]]?.append(row) }
        for row in moneyIn where purchases[row] == nil {
            take(for: row, among: recent(byMerchant[merchants.codes[row]] ?? [], before: row))
        }
    }

    private mutating func findByAmount(for moneyIn: [Row]) {
        let accounts = draft[.account]
        var byAmount: [Int: [Row]] = [:]
        for row in moneyIn { byAmount[-amounts[row]] = [] }
        for row in payments where draft.merchants[row].party != .person {
            byAmount[amounts[row]]?.append(row)
        }
        for row in moneyIn {
            let equal = recent(byAmount[-amounts[row]] ?? [], before: row).filter {
                accounts.codes[$0] == accounts.codes[row]
            }
            if !equal.isEmpty, isFromShop(row) { take(for: row, among: equal[...]) }
        }
    }

    private mutating func isFromShop(_ row: Row) -> Bool {
        if let trade = trades.any(row) { return trade.category.name == "Shopping" }
        return draft.merchants[row].party == .shop
            || knowledge.movements.meanings(in: draft[.name][row]).contains(.refund)
    }

    private func recent(_ payments: [Row], before refund: Row) -> ArraySlice<Row> {
        let days = draft.stored.days
        let end = payments.partitionPoint { days[$0] > days[refund] }
        let start = payments.partitionPoint { days[$0] >= days[refund] - RefundFinder.windowInDays }
        return payments[start..<end].suffix(Self.mostCandidates)
    }

    private mutating func take(for refund: Row, among candidates: ArraySlice<Row>) {
        let amount = -amounts[refund]
        let whole = candidates.last { amounts[$0] == amount && returned[$0] == nil }
        let larger =
            isInferring ? candidates.last { amounts[$0] - (returned[$0] ?? 0) >= amount } : nil
        guard let purchase = whole ?? larger, mayBeRefund(refund, isInFull: whole != nil) else {
            return
        }
        purchases[refund] = purchase
        returned[purchase, default: 0] += amount
    }

    private mutating func mayBeRefund(_ row: Row, isInFull: Bool) -> Bool {
        let trade = trades.any(row)?.category.name ?? ""
        guard trade != "Taxes", trade != "Cash" else { return false }
        let wording = MoneyInWording(of: row, in: draft, trades: &trades, knowledge: knowledge)
        if wording.saysRefund { return true }
        return !wording.isMove && wording.said.isDisjoint(with: [.income, .bank, .cardPaid])
            && (isInFull || !Self.billCategories.contains(trade))
    }
}
