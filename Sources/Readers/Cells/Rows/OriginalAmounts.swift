import Ledger

/// What each row paid before it was converted, where a table says so beside what was charged.
struct OriginalAmounts {
    /// Nil if the table does not say, or names no currency for it.
    private var paid: SourceRows.Amounts?
    /// Set if the table's one column of currencies belongs to these amounts. What was charged is
    /// then in the site's currency, but for rows that have no original amount.
    private(set) var billedCurrencies: CodedColumn?

    /// Throws `UnreadableCells` or an `Ambiguity`, unless the policy only shows these amounts.
    init(
        of table: inout RawTable, billedWith mark: ReadingOptions.DecimalMark?,
        policy: ReadingPolicy
    ) throws {
        guard !policy.onlyShowsOriginals else {
            paid = Self.whateverIsReadable(in: table, mark: mark)
            return
        }
        guard let column = table[.originalAmount],
            let paidIn = table[.originalCurrency] ?? table[.currency]
        else {
            table[.originalAmount] = nil
            table[.originalCurrency] = nil
            return
        }
        let numbers = try AmountColumn(column, mark: policy.stated.decimal, currency: nil).numbers
        let currencies = CurrencyColumn.codesOrNames(in: paidIn)
        paid = SourceRows.Amounts(numbers: numbers, currencies: currencies)
        if table[.originalCurrency] == nil {
            billedCurrencies = CodedColumn(
                numbers.indices.map { row in numbers[row] == nil ? currencies[Row(row)] : nil })
        }
    }

    /// The amounts that are not zero and have a currency.
    private static func whateverIsReadable(in table: RawTable, mark: ReadingOptions.DecimalMark?)
        -> SourceRows.Amounts?
    {
        guard let column = table[.originalAmount],
            column.holdsNumbers || !column.strings.textCodes.isEmpty,
            let amounts = try? AmountColumn(column, mark: mark, currency: nil),
            let currencies = table[.originalCurrency].map(CurrencyColumn.codesOrNames)
                ?? amounts.currencies
        else { return nil }
        let hasCurrency = currencies.perRow { $0.flatMap(Currency.init) != nil }
        let numbers = amounts.numbers.enumerated().map { row, number in
            hasCurrency[row] && number.sign != 0 ? number : nil
        }
        return SourceRows.Amounts(numbers: numbers, currencies: currencies)
    }

    /// The two amounts of a row go the same way, however the source signs the second.
    func signed(like billed: [DecimalNumber?]) -> SourceRows.Amounts? {
        guard let paid else { return nil }
        var signed = paid
        signed.numbers.negate { row in (paid.numbers[row].sign < 0) != (billed[row].sign < 0) }
        return signed
    }
}
