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
        do {
            return try read()
        } catch let question as Ambiguity where question.option == "spending" {
            guard let proven = provenBySign() else { throw question }
            return proven
        }
    }

    /// Balances around the rows add up under either sign, as an account's or as a card's debt. Of
    /// the two, an account with mostly payments is believable, and a card with mostly credits is not.
    private func provenBySign() -> Statement? {
        ReadingOptions.Sign.allCases.lazy.compactMap { sign -> Statement? in
            var signed = context
            signed.flags.reading.spending = sign
            return try? CellReader(cells: cells, name: name, context: signed, log: DiagnosticLog())
                .read()
        }.first { statement in
            statement.parts.allSatisfy { $0.proof == .matchesBalances && $0.type != .card }
                && statement.rows.figures.count { $0.amount > 0 } * 2 > statement.rows.count
        }
    }

    private func read() throws -> Statement {
        var statement = Statement(
            format: cells.format, layout: cells.layout, leftOut: cells.leftOut,
            remarks: cells.remarks)
        statement.options = context.remembered
        statement.program = cells.program
        statement.accountNumber = cells.accountNumber
        statement.hasAccountNumbers = cells.hasAccountNumbers
        var rows = StatementRows()
        var found = cells.settled
        if cells.table.count > 0 {
            var table = cells.table
            let reporter = StatementReporter(name: name, lines: cells.lines, log: log)
            let figures = try RowReader(policy: policy, reporter: reporter).read(&table)
            let readRows = try reporter.attempt(in: &table) { try storedRows(of: figures, in: $0) }
            guard let readRows else { throw ReportedFailure() }
            rows = readRows
            found = ReadingOptions(dates: figures.dates.style, decimal: figures.decimalMark)
            statement.remarks += remarks(on: figures)
            statement.options.layout = cells.layout
            statement.options.columns = cells.columns
            statement.options.reading = answersToRemember(from: figures)
        }
        var proved = try PartReader(
            consume rows, of: cells, read: found, defaultCurrency: defaultCurrency)
        try add(&proved, to: &statement)
        return statement
    }

    private func add(_ proved: inout PartReader, to statement: inout Statement) throws {
        let identifiers =
            proved.parts.compactMap(\.identifier)
            + cells.accounts.compactMap { $0.identifier?.singleSpaced }
        guard Set(identifiers).count <= Limits.accountsInFile else {
            throw Diagnostic(
                "it names more than the limit of \(Limits.accountsInFile) accounts",
                hint: "if its column of accounts holds the other party's, rename that heading")
        }
        let names = AccountNames(of: identifiers, areNumbers: cells.hasAccountNumbers, in: context)
        statement.options.learntAccounts = names.learnt
        statement.options.mappedAccounts = names.mapped
        statement.usedMappings = names.usedMappings
        statement.parts = proved.parts
        for position in statement.parts.indices {
            statement.parts[position].account = names[statement.parts[position].identifier]
        }

        statement.rows = proved.takeRows()
        statement.rows.accounts = statement.parts.map(\.account)
        let leftOut = proved.leftOut
        for (index, reason) in leftOut.sorted(by: { $0.key < $1.key }) {
            statement.leftOut.append(
                Omission(line: statement.rows.figures[index].line, reason: reason))
        }
        if !leftOut.isEmpty { statement.rows.figures.removeAll { leftOut[Int($0.index)] != nil } }
        if let first = statement.rows.figures.first, let last = statement.rows.figures.last,
            first.day > last.day
        {
            statement.rows.figures.reverse()
        }
        if let fees = cells.fees?.name.quoted {
            statement.remarks.append(
                proved.addsFees
                    ? "\(fees) added, as the balance shows" : "nothing added from \(fees)")
        }
    }

    /// The currency of rows that name none.
    private var defaultCurrency: Currency { cells.currency ?? context.currency }

    private var policy: ReadingPolicy {
        guard !cells.hasFinalAmounts else {
            return ReadingPolicy(
                origin: .statement, today: context.today, currency: defaultCurrency,
                fixed: cells.settled)
        }
        var remembered = context.remembered.reading
        // One bank's formats differ in sign, so what is remembered holds for one layout only.
        if context.remembered.layout != cells.layout { remembered.spending = nil }
        return ReadingPolicy(
            origin: .statement, today: context.today, currency: defaultCurrency,
            stated: context.flags.reading, fixed: cells.settled, remembered: remembered)
    }

    /// Throws `UnreadableCells` for amounts that are too large to store.
    private func storedRows(of figures: RowReader.Figures, in table: RawTable) throws
        -> StatementRows
    {
        let currencies = RowCurrencies(figures.billed.currencies, orElse: defaultCurrency)
        let bookingDays = cells.bookingDates?.texts.perRow { text in
            text.flatMap { WrittenDate($0.utf8)?.day(in: figures.dates.style ?? .ymd) }
        }
        var tooLarge: [Int] = []
        var rows = StatementRows()
        rows.figures = figures.dates.times.indices.map { index in
            let decimals = currencies[index].decimals
            let amount = figures.billed.numbers[index]?.rounded(toScale: decimals)
            if amount == nil { tooLarge.append(index) }
            return StatementRows.Figures(
                amount: amount ?? 0, day: figures.dates.times[index].day,
                bookingDay: bookingDays?[index], index: Int32(index),
                lineNumber: Int32(clamping: cells.lines[index]))
        }
        for index in cells.withdrawals { rows.figures[index].isWithdrawal = true }
        if let column = table.moneyColumns.first {
            try UnreadableCells.check(
                tooLarge, of: column, expected: "an amount under the limit of 2^53 minor units")
        }
        try Self.checkSum(of: rows)

        rows.columns = StatementRows.Columns(
            details: RowDetails(of: table) { rows.figures[$0].amount < 0 }, currencies: currencies,
            originals: figures.original.flatMap { Self.originals($0, of: rows, in: currencies) },
            source: cells.source)
        return rows
    }

    /// Below this limit, no sum of rows and balances can overflow.
    private static func checkSum(of rows: StatementRows) throws {
        let sum = rows.figures.reduce(Int128(0)) { $0 + Int128($1.amount.magnitude) }
        guard sum < Limits.money else {
            throw Diagnostic("its amounts add up to more than the limit of 2^53 minor units")
        }
    }

    /// A row keeps what was paid only if that is in another currency, and comes to something.
    private static func originals(
        _ paid: SourceRows.Amounts, of rows: StatementRows, in own: RowCurrencies
    ) -> [ForeignAmount?]? {
        guard let currencies = currencies(of: paid) else { return nil }
        return rows.indices.map { index in
            guard let currency = currencies[index], currency != own[index],
                let units = paid.numbers[index]?.rounded(toScale: currency.decimals), units != 0
            else { return nil }
            return ForeignAmount(
                rows.figures[index].amount < 0 ? -abs(units) : abs(units), in: currency)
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
