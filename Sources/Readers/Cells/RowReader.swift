import Ledger
import Support

/// The one way from cells to the figures of rows, for statements and databases alike. The table
/// has been found by now, and its columns have their roles.
struct RowReader {
    /// Each row's day and money, in the table's order, and how they were read.
    struct Figures {
        let dates: DateReader.Dates
        /// What the account was charged.
        let billed: SourceRows.Amounts
        /// What was paid, where the source says so as well. It has the sign of the billed amount.
        let original: SourceRows.Amounts?
        /// Nil, or nil in a row, where the money does not settle the kind.
        let kinds: CodedColumn?
        let decimalMark: ReadingOptions.DecimalMark?
        /// The sign of spending, if that is what told money out from money in.
        let spending: ReadingOptions.Sign?
    }

    let policy: ReadingPolicy
    let reporter: any FaultReporter

    /// Hands every fault to the reporter, and then fails. A column that turns out not to hold what
    /// its name promised loses its role in `table`.
    func read(_ table: inout RawTable) throws -> Figures {
        let dates = try reporter.attempt(in: &table) { table in
            try RowDates(policy: policy).read(table)
        }
        let money = try reporter.attempt(in: &table) { table in
            try MoneyReader(policy: policy, reporter: reporter, times: dates?.times).read(&table)
        }
        let originals = try reporter.attempt(in: &table) { table in
            try OriginalAmounts(of: &table, billedWith: money?.decimalMark, policy: policy)
        }
        guard let dates, let money, let originals else { throw ReportedFailure() }

        let billed = try reporter.attempt(in: &table) { table in
            let named = try originals.billedCurrencies ?? namedCurrencies(in: table)
            return SourceRows.Amounts(numbers: money.numbers, currencies: named ?? money.currencies)
        }
        guard let billed else { throw ReportedFailure() }
        return Figures(
            dates: dates, billed: billed, original: originals.signed(like: money.numbers),
            kinds: money.kinds, decimalMark: money.decimalMark, spending: money.spending)
    }

    private func namedCurrencies(in table: RawTable) throws -> CodedColumn? {
        guard let column = table[.currency] else { return nil }
        if policy.requiresCompleteRows { return try CurrencyColumn.codes(in: column) }
        return CurrencyColumn.codesOrNames(in: column)
    }
}
