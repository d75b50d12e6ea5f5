import Ledger
import Readers

/// A merchant that the owner could settle with one answer.
package struct OpenMerchant: Sendable {
    package let name: String
    /// In minor units: what was spent without a category, or received.
    package let total: Int
    package let rowCount: Int
    /// How many more expenses an answer would change, which have the source's or an inferred category.
    package let otherRowCount: Int
    /// Whether its rows are payments to a card that count as income.
    package let isMoneyIn: Bool
    /// The newest row's own name.
    package let example: String
    package let newestDay: Day
    package let suggestion: MerchantAnswer?
}

extension Books {
    /// The most money first. `guesses` are books of the same rows, made with `Inference.guesses`.
    package func openMerchants(guesses: Books?) -> [OpenMerchant] {
        let merchants = merchants
        func groups(_ rows: [Row]) -> [[Row]] {
            let named = rows.filter { !merchants.strings.isBlank(merchants.codes[$0]) }
            let keys = merchants.mapValues { $0.map(MerchantAnswer.key) }
            return Array(Dictionary(grouping: named) { keys.codes[$0] }.values)
        }
        let categories = ledger.coded(.category)
        let isOwners = draft[editing: .category].rows { !$0.isInferred }
        var otherCounts = [Int](repeating: 0, count: merchants.strings.count)
        for row in ledger.rows(of: .expense)
        where !isOwners[row] && !categories.strings.isBlank(categories.codes[row]) {
            otherCounts[merchants.codes[row]] += 1
        }
        func open(_ rows: [Row], suggesting suggestion: MerchantAnswer?) -> OpenMerchant {
            openMerchant(
                of: rows, others: otherCounts[merchants.codes[rows[0]]], suggestion: suggestion)
        }
        let spending = groups(uncategorizedRows).map { rows in
            open(
                rows,
                suggesting: guesses.flatMap {
                    $0.answer(for: rows, merchant: merchants[rows[0]] ?? "")
                })
        }
        let asked = Set(spending.map(\.name))
        let cardPayments = groups(unpairedCardPayments).map { rows in
            open(
                rows,
                suggesting: MerchantAnswer(merchant: merchants[rows[0]] ?? "", kind: .transfer))
        }
        return (spending + cardPayments.filter { !asked.contains($0.name) })
            .sorted { (abs($1.total), $0.name) < (abs($0.total), $1.name) }
    }

    /// The categories that an answer may use: those of the site's spending, and the built-in ones.
    package var categoriesInUse: [String] {
        let own = ledger.coded(.category).keeping(ledger.rows(of: .expense)).strings.texts
        return Set(own.filter { !$0.isEmpty } + BuiltInCategory.names).sorted()
    }

    private func openMerchant(of rows: [Row], others: Int, suggestion: MerchantAnswer?)
        -> OpenMerchant
    {
        let newest = rows[rows.count - 1]
        return OpenMerchant(
            name: merchants[rows[0]] ?? "", total: ledger.total(of: rows), rowCount: rows.count,
            otherRowCount: others,
            isMoneyIn: ledger.coded(.kind)[newest] == Kind.income.rawValue,
            example: storedNames[newest] ?? "", newestDay: ledger.days[newest],
            suggestion: suggestion)
    }

    /// What these books have for most of the rows.
    private func answer(for rows: [Row], merchant: String) -> MerchantAnswer? {
        guard rows.allSatisfy({ $0 < ledger.count }) else { return nil }
        let kinds = ledger.coded(.kind)
        if rows.count(where: { kinds[$0] == Kind.transfer.rawValue }) * 2 > rows.count {
            return MerchantAnswer(merchant: merchant, kind: .transfer)
        }
        let categories = ledger.coded(.category)
        var votes = Votes<Bool, String?>()
        for row in rows { votes.add(categories[row], under: true, from: row) }
        let category = votes.leaders[true]?.value
        return category.map { MerchantAnswer(merchant: merchant, category: $0) }
    }

    /// Income that a card's statement words as its bill being paid, from an account that is not here.
    private var unpairedCardPayments: [Row] {
        guard let kinds = draft.edit(of: .kind) else { return [] }
        let guessed = ledger.rows(of: .income).filter { row in
            if case .noPurchase = kinds.reason(for: row) {
                draft.merchants[row].party != .person
            } else {
                false
            }
        }
        let isPayment = TextShape.column(of: storedNames.keeping(guessed)).perRow {
            knowledge.movements.meanings(in: $0).contains(.cardPaid)
        }
        return zip(guessed, isPayment).filter { $1 }.map(\.0)
    }
}
