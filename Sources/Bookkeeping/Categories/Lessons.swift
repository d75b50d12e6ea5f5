import Ledger
import Readers

/// What the rows that the owner has categorised teach about the others.
///
/// Rows with the very same name teach first, and then the merchant's, if most of them agree. Income
/// and spending are kept apart. Where a name says only how money moved, as "PayPal" does, it takes
/// several examples.
struct Lessons {
    static let agreementPercent = 70
    private static let examplesForNameless = 3

    private let categories: CodedColumn
    private let names: CodedColumn
    private let merchants: CodedColumn
    private let namings: Merchants
    private let kinds: [Kind?]
    private var byMerchantVotes = Votes<Code, Code>()
    private var byName: [Code: Votes<Code, Code>.Winner] = [:]
    private var byMerchant: [Code: Votes<Code, Code>.Winner] = [:]

    init(from examples: [Row], in draft: Draft, kinds: [Kind?], acceptsDoubt: Bool) {
        categories = draft[.category]
        names = draft[.name]
        merchants = draft[draft.merchantField].mapValues { $0.map(CellWords.plain) }
        namings = draft.merchants
        self.kinds = kinds
        var nameVotes = Votes<Code, Code>()
        for row in examples where !merchants.strings.isBlank(merchants.codes[row]) {
            byMerchantVotes.add(categories.codes[row], under: key(merchants, row), from: row)
            if !draft.merchants.isFromNotes[row] {
                nameVotes.add(categories.codes[row], under: key(names, row), from: row)
            }
        }
        let percent = acceptsDoubt ? 0 : Self.agreementPercent
        byName = nameVotes.winners(percent: percent)
        byMerchant = byMerchantVotes.winners(percent: percent)
    }

    private func key(_ column: CodedColumn, _ row: Row) -> Code {
        kinds[row] == .income ? -column.codes[row] : column.codes[row]
    }

    /// Whether the merchant has any example, agreed or not.
    func knowsMerchant(of row: Row) -> Bool { byMerchantVotes.hasAny(under: key(merchants, row)) }

    /// The example whose category a row should have.
    func lesson(for row: Row) -> Votes<Code, Code>.Winner? {
        let sameName = namings.isFromNotes[row] ? nil : byName[key(names, row)]
        guard let winner = sameName ?? byMerchant[key(merchants, row)] else { return nil }
        let isNameless = namings[row].isNameless && namings[row].merchant != nil
        return isNameless && winner.count < Self.examplesForNameless ? nil : winner
    }
}
