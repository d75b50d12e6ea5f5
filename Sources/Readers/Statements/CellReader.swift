import Ledger
import Support

/// Takes a statement's cells through `RowReader`, and makes rows for the store of the result.
struct CellReader {
    let cells: StatementCells
    /// What messages call the file.
    let name: String
    let context: Statement.Context
    let log: DiagnosticLog

    /// Logs every unreadable cell and then fails. Throws an `Ambiguity` for an open question.
    func statement() throws -> Statement {
        var statement = Statement(
            format: cells.format, leftOut: cells.leftOut, remarks: cells.remarks)
        statement.options = context.remembered
        guard cells.table.count > 0 else { return statement }

        var table = cells.table
        let reporter = StatementReporter(name: name, line: cells.line, log: log)
        let figures = try RowReader(policy: policy, reporter: reporter).read(&table)
        let rows = try reporter.attempt(in: &table) { try storedRows(of: figures, in: $0) }
        guard let rows else { throw ReportedFailure() }

        let isNewestFirst = rows[0].day > rows[rows.count - 1].day
        statement.rows = isNewestFirst ? rows.reversed() : rows
        statement.remarks += remarks(on: figures)
        statement.options.layout = cells.layout
        statement.options.columns = cells.columns
        statement.options.reading = answersToRemember(from: figures)
        return statement
    }

    /// The currency of rows that name none.
    private var defaultCurrency: Currency { cells.currency ?? context.currency }

    private var policy: ReadingPolicy {
        var remembered = context.remembered.reading
        // One bank's formats differ in sign, so what is remembered holds for one layout only.
        if context.remembered.layout != cells.layout { remembered.spending = nil }
        return ReadingPolicy(
            origin: .statement, today: context.today, currency: defaultCurrency,
            stated: context.flags.reading, fixed: cells.settled, remembered: remembered)
    }

    /// Throws `UnreadableCells` for amounts that are too large to store.
    private func storedRows(of figures: RowReader.Figures, in table: RawTable) throws -> [StoredRow]
    {
        let currencies = Self.currencies(of: figures.billed)
        let defaultCurrency = defaultCurrency
        var tooLarge: [Int] = []
        var rows = figures.dates.times.enumerated().map { index, time in
            let currency = currencies?[index] ?? defaultCurrency
            let amount = figures.billed.numbers[index]?.rounded(toScale: currency.decimals)
            if amount == nil { tooLarge.append(index) }
            return StoredRow(day: time.day, amount: amount ?? 0, currency: currency, name: nil)
        }
        if let column = table.moneyColumns.first {
            try UnreadableCells.check(
                tooLarge, of: column, expected: "an amount under the limit of 2^53 minor units")
        }
        if let original = figures.original { Self.addOriginals(original, to: &rows) }

        let details = RowDetails(of: table, account: context.account) { rows[$0].amount < 0 }
        for index in rows.indices { details.fill(&rows[index], from: index) }
        return rows
    }

    /// A row keeps what was paid only if that is in another currency, and comes to something.
    private static func addOriginals(_ paid: SourceRows.Amounts, to rows: inout [StoredRow]) {
        guard let currencies = currencies(of: paid) else { return }
        for index in rows.indices {
            guard let currency = currencies[index], currency != rows[index].currency,
                let units = paid.numbers[index]?.rounded(toScale: currency.decimals), units != 0
            else { continue }
            let amount = rows[index].amount < 0 ? -abs(units) : abs(units)
            rows[index].original = ForeignAmount(amount, in: currency)
        }
    }

    private static func currencies(of amounts: SourceRows.Amounts) -> [Currency?]? {
        amounts.currencies?.perRow { $0.flatMap(Currency.init) }
    }

    private func remarks(on figures: RowReader.Figures) -> [String] {
        var remarks: [String] = []
        if let style = figures.dates.style, style != .ymd { remarks.append("dates as \(style)") }
        if let sign = figures.spending, cells.settled.spending == nil {
            remarks.append("spending is \(sign)")
        }
        let everyRowNamesCurrency = Self.currencies(of: figures.billed)?.contains(nil) == false
        if cells.currency == nil, !everyRowNamesCurrency {
            remarks.append("currency taken as \(context.currency.code)")
        }
        return remarks
    }

    /// An earlier answer about dates or decimals stands if this file did not raise the question.
    private func answersToRemember(from figures: RowReader.Figures) -> ReadingOptions {
        let earlier = context.remembered.reading
        return ReadingOptions(
            dates: figures.dates.style ?? earlier.dates, spending: figures.spending,
            decimal: figures.decimalMark ?? earlier.decimal)
    }
}
