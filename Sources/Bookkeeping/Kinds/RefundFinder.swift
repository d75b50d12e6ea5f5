import Ledger
import Readers
import Support

/// Tells which money in is a refund rather than income.
///
/// A category says the most: money in is a refund if its category nets to money out, as Clothes
/// does and Salary does not. A row without one is a refund if the same account paid that name at
/// least as much in the 120 days before. Transfers count for neither, and names and categories are
/// compared without case or accents.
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

    private static let windowInDays = 120

    private let ledger: Ledger
    private let categories: CodedColumn
    private let accounts: CodedColumn
    private let names: CodedColumn
    /// Money out less money in, by the code of a category.
    private var netByCategory: [Int] = []
    private var histories: [Payee: PaymentHistory] = [:]

    /// The refunds among `moneyIn`, in the same order. Money out is positive in `ledger`, and
    /// `kinds` has what is known so far of each of its rows.
    static func refunds(among moneyIn: [Row], kinds: [Kind?], in ledger: Ledger) -> [Row] {
        guard !moneyIn.isEmpty else { return [] }
        var finder = RefundFinder(ledger: ledger)
        finder.gatherEvidence(on: moneyIn, kinds: kinds)
        return moneyIn.filter { finder.isRefund($0) }
    }

    private init(ledger: Ledger) {
        self.ledger = ledger
        categories = ledger.coded(.category).mapValues { $0.map(CellWords.plain) }
        accounts = ledger.coded(.account)
        names = ledger.coded(.name).mapValues { $0.map(CellWords.plain) }
    }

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

    private func isRefund(_ row: Row) -> Bool {
        let category = categories.codes[row]
        if !categories.strings.isBlank(category) { return netByCategory[category] > 0 }

        let day = ledger.days[row]
        guard day != .undated, let history = histories[payee(of: row)] else { return false }
        let received = -ledger.amounts[row]
        return history.total(from: day - Self.windowInDays, through: day) >= received
    }

    private func payee(of row: Row) -> Payee {
        Payee(account: accounts.codes[row], name: names.codes[row])
    }
}
