import Ledger

/// A source's rows once their cells are understood, still in its order and its currencies.
package struct SourceRows: Sendable {
    /// Amounts in one currency per row. A row that names none is in the site's.
    package struct Amounts: Sendable {
        /// Money out is positive.
        package var numbers: [DecimalNumber?]
        package var currencies: CodedColumn?
    }

    /// What messages call the source.
    package let title: String
    package let times: [LocalTime]
    /// What the account was charged.
    package var billed: Amounts
    /// What was paid, where the source says so as well.
    package let original: Amounts?
    package let unit: ReadingOptions.AmountUnit
    /// Every field but date and money. `kind` is nil where the source does not say.
    package let columns: [Field: Column]
    package let extraFields: [Field]
    /// Those of `extraFields` that are money in the currency that was charged, each with its unit.
    package var moneyUnits: [Field: ReadingOptions.AmountUnit] = [:]

    /// Gives the rows that name no currency this one.
    package mutating func assume(_ currency: Currency) {
        billed.currencies =
            billed.currencies?.mapValues { $0 ?? currency.code }
            ?? CodedColumn(repeating: currency.code, count: times.count)
    }

    /// The currency that most rows name. Nil if more name none.
    package var commonestCurrency: Currency? {
        guard let currencies = billed.currencies else { return nil }
        var counts = [Int](repeating: 0, count: currencies.strings.count)
        for code in currencies.codes { counts[code] += 1 }
        let rowsWithNone = counts[0]
        guard let commonest = currencies.strings.textCodes.max(by: { counts[$0] < counts[$1] }),
            counts[commonest] >= rowsWithNone
        else { return nil }
        return currencies.strings[commonest].flatMap(Currency.init)
    }
}
