import Ledger
import Readers
import Support

/// Tells which money in is a refund by its category or its name.
///
/// A category says the most: money in is a refund if no more came in under it than went out, as in
/// Clothes and not in Salary. A row without one is a refund if the same account paid that name at
/// least as much in the 120 days before. Transfers count for neither, and names and categories are
/// compared without case or accents. What is worded as a move to or from savings is no refund.
struct RefundFinder {
    private struct Payee: Hashable {
        let account: Code
        let name: Code
    }

    /// What was paid to one payee, oldest first, so that any stretch is summed by two searches.
    private struct PaymentHistory {
        private struct Entry {
            let day: Day
            let totalSoFar: Int
        }

        private var entries: [Entry] = []

        mutating func add(_ amount: Int, on day: Day) {
            let earlierTotal = entries.last?.totalSoFar ?? 0
            entries.append(Entry(day: day, totalSoFar: earlierTotal + amount))
        }

        func total(from first: Day, through last: Day) -> Int {
            total(before: last + 1) - total(before: first)
        }

        private func total(before day: Day) -> Int {
            let end = entries.partitionPoint { $0.day >= day }
            return end == 0 ? 0 : entries[end - 1].totalSoFar
        }
    }

    static let windowInDays = 120

    private let draft: Draft
    private var trades: Trades
    private let hints: BankHints
    private let knowledge: Knowledge
    private let categories: CodedColumn
    private let accounts: CodedColumn
    private let names: CodedColumn
    /// Money out less money in, by the code of a category.
    private var netByCategory: [Int] = []
    private var histories: [Payee: PaymentHistory] = [:]

    /// `kinds` has what is known so far of each row.
    init(of moneyIn: [Row], in draft: Draft, kinds: [Kind?], hints: BankHints, knowledge: Knowledge)
    {
        func folded(_ field: Field) -> CodedColumn {
            moneyIn.isEmpty ? draft[field] : draft[field].mapValues { $0.map(CellWords.plain) }
        }
        self.draft = draft
        trades = Trades(of: draft, knowledge: knowledge)
        self.hints = hints
        self.knowledge = knowledge
        categories = folded(.category)
        accounts = draft[.account]
        names = folded(.name)
        if !moneyIn.isEmpty { gatherEvidence(on: moneyIn, kinds: kinds) }
    }

    private var ledger: Ledger { draft.stored }

    /// One pass over the ledger, which keeps a history only for the names that money came from.
    private mutating func gatherEvidence(on moneyIn: [Row], kinds: [Kind?]) {
        var isSought = [Bool](repeating: false, count: names.strings.count)
        for row in moneyIn {
            let name = names.codes[row]
            isSought[name] = !names.strings.isBlank(name)
        }
        let amounts = ledger.amounts
        var net = [Int](repeating: 0, count: categories.strings.count)
        for row in 0..<Row(amounts.count) where kinds[row] != .transfer {
            let amount = amounts[row]
            net[categories.codes[row]] += amount
            if amount > 0, isSought[names.codes[row]] {
                let payee = payee(of: row)
                histories[payee, default: PaymentHistory()].add(amount, on: ledger.days[row])
            }
        }
        netByCategory = net
    }

    /// False if the row's own category says that it is income.
    func mayBeRefund(_ row: Row) -> Bool {
        !hasCategory(row) || hints.hasStockCategory(row)
            || netByCategory[categories.codes[row]] >= 0
    }

    /// Nil unless the row is a refund.
    mutating func reason(for row: Row) -> Reason? {
        if hasCategory(row) {
            let net = netByCategory[categories.codes[row]]
            return net >= 0 && !knowledge.isMove(categories[row]) ? .categoryNetsToSpending : nil
        }
        let day = ledger.days[row]
        guard day != .undated, let history = histories[payee(of: row)],
            history.total(from: day - Self.windowInDays, through: day) >= -ledger.amounts[row]
        else { return nil }
        let wording = MoneyInWording(of: row, in: draft, trades: &trades, knowledge: knowledge)
        return wording.isMove ? nil : .nameWasPaid
    }

    private func hasCategory(_ row: Row) -> Bool {
        !categories.strings.isBlank(categories.codes[row]) && !hints.hasEmptyStockCategory(row)
    }

    private func payee(of row: Row) -> Payee {
        Payee(account: accounts.codes[row], name: names.codes[row])
    }
}
