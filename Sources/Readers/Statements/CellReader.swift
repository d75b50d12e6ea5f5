import Ledger
import Support

/// Turns a statement's cells into rows, with the same readers as a home-made table's cells.
struct CellReader {
    let cells: StatementCells
    let name: String
    let context: Statement.Context
    let log: DiagnosticLog

    private var table: RawTable { cells.table }

    func statement() throws -> Statement {
        var statement = Statement(
            format: cells.format, leftOut: cells.leftOut, remarks: cells.remarks)
        statement.options = context.remembered
        guard table.count > 0 else { return statement }
        let dates = try reporting { try readDays() }
        let money = try reporting { try readMoney() }
        guard let (days, order) = dates, let money else { throw ReportedFailure() }

        statement.options.layout = cells.layout
        statement.options.columns = cells.columns
        statement.options.reading = ReadingOptions(
            dates: order ?? context.remembered.reading.dates, spending: money.sign,
            decimal: money.mark ?? context.remembered.reading.decimal)
        if let order, order != .ymd { statement.remarks.append("dates as \(order)") }
        if let sign = money.sign, cells.settled.spending == nil {
            statement.remarks.append("spending is \(sign)")
        }

        guard let (rows, assumesCurrency) = try reporting({ try rows(on: days, of: money) }) else {
            throw ReportedFailure()
        }
        if assumesCurrency {
            statement.remarks.append("currency taken as \(context.currency.code)")
        }
        statement.rows = days[0] > days[days.count - 1] ? rows.reversed() : rows
        return statement
    }

    private func rows(on days: [Day], of money: Money) throws -> (
        [StoredRow], assumesCurrency: Bool
    ) {
        let details = RowDetails(table, payers: cells.payers, account: context.account)
        let named = try table[.currency]?.currencies(keepsOtherNames: false) ?? money.currencies
        let currencies = named?.perRow { $0.flatMap(Currency.init) }
        let fallback = cells.currency ?? context.currency
        let paid = originals(mark: money.mark)
        var tooLarge: [Int] = []
        let rows = days.indices.map { index in
            let currency = currencies?[index] ?? fallback
            let amount = money.numbers[index]?.rounded(toScale: currency.decimals)
            if amount == nil { tooLarge.append(index) }
            var row = StoredRow(
                day: days[index], amount: amount ?? 0, currency: currency, name: nil)
            if let original = paid?[index], original.currency != currency {
                row.original = (abs(original.amount) * (row.amount < 0 ? -1 : 1), original.currency)
            }
            details.fill(&row, from: index)
            return row
        }
        let column =
            table[.amount] ?? table[.moneyOut]
            ?? RawColumn(name: "amount", texts: days.map { _ in nil })
        try UnreadableCells.check(
            tooLarge, of: column, expected: "an amount under the limit of 2^53 minor units")
        return (rows, cells.currency == nil && currencies?.contains(nil) != false)
    }

    /// Logs unreadable cells with their lines, and returns nil if there were any.
    private func reporting<Result>(_ work: () throws -> Result) throws -> Result? {
        do {
            return try work()
        } catch let problem as UnreadableCells {
            for cell in problem.cells {
                log.report(
                    Diagnostic(
                        "\(name):\(cells.line(cell.row)): \(cell.value.quoted) in \(problem.column.quoted) is not \(problem.expected)",
                        hint: "nothing was stored; mend or remove that line"))
            }
            return nil
        }
    }

    /// Tries the flag, then what the file shows, then what the account remembers.
    private func settle<Option, Result>(
        _ option: KeyPath<ReadingOptions, Option?>, _ read: (Option?) throws -> Result
    )
        throws -> Result
    {
        do {
            return try read(
                context.flags.reading[keyPath: option] ?? cells.settled[keyPath: option])
        } catch let ambiguity as Ambiguity {
            guard let remembered = context.remembered.reading[keyPath: option] else {
                throw ambiguity
            }
            return try read(remembered)
        }
    }

    private func readDays() throws -> ([Day], ReadingOptions.DateStyle?) {
        let column = table[.date] ?? RawColumn(name: "date")
        let reader = DateReader(today: context.today, zone: nil)
        let (times, order) = try settle(\.dates) { style in
            do {
                return try reader.read(column, style: style)
            } catch let ambiguity as Ambiguity {
                // A file's other dates, such as those of posting, are written in the same order.
                let texts = table.columns.flatMap(\.strings.texts)
                let dates = texts.filter { !$0.utf8.allSatisfy(\.isDigit) && $0.isDate }
                guard
                    let order = try? reader.read(
                        RawColumn(name: column.name, texts: dates), style: nil
                    ).style
                else {
                    throw ambiguity
                }
                return try reader.read(column, style: order)
            }
        }
        try UnreadableCells.check(
            times.indices.filter { times[$0].day == .undated }, of: column, expected: "a date")
        return (times.map(\.day), order)
    }

    private struct Money {
        /// Money out is positive.
        let numbers: [DecimalNumber?]
        let currencies: CodedColumn?
        let mark: ReadingOptions.DecimalMark?
        var sign: ReadingOptions.Sign?
    }

    private func readMoney() throws -> Money {
        let columns = ColumnRole.money.map { table[$0] }
        // One file has one decimal mark, so another column of amounts, such as the balance, may show it.
        var shown: ReadingOptions.DecimalMark? {
            let others = table.columns.filter { HeaderWords($0.name).isBalance }
            return (columns.compactMap(\.self) + others).lazy.compactMap(AmountColumn.provenMark)
                .first
        }
        let amounts = try settle(\.decimal) { mark in
            try columns.map { column in
                try column.map { column in
                    do {
                        return try AmountColumn(
                            column, mark: mark, currency: cells.currency ?? context.currency)
                    } catch let ambiguity as Ambiguity {
                        guard let shown else { throw ambiguity }
                        return try AmountColumn(column, mark: shown, currency: nil)
                    }
                }
            }
        }
        let read = amounts.compactMap(\.self)
        let currencies = read.lazy.compactMap(\.currencies).first
        let mark = read.lazy.compactMap(\.mark).first
        guard let single = amounts[0] else {
            let numbers = Directions.net(
                out: amounts[1]?.numbers ?? Array(repeating: nil, count: table.count),
                in: amounts[2]?.numbers)
            return Money(numbers: numbers, currencies: currencies, mark: mark)
        }
        let signs = SignReader(amounts: single, table: table)
        // One bank's formats differ in sign, so what is remembered holds for one layout only.
        let isSameLayout = context.remembered.layout == cells.layout
        let stated =
            context.flags.reading.spending
            ?? (isSameLayout ? context.remembered.reading.spending : nil)
            ?? cells.settled.spending
        if cells.settled.spending == nil, let numbers = try signs.byWords() {
            return Money(numbers: numbers, currencies: currencies, mark: mark)
        }
        try signs.checkAgainstBalance()
        let sign = try stated ?? signs.convention()
        warnIfInDoubt(of: sign, isStated: stated != nil, signs)
        return Money(
            numbers: sign == .negative ? single.numbers.map { $0?.negated } : single.numbers,
            currencies: currencies,
            mark: mark, sign: sign)
    }

    private func warnIfInDoubt(of sign: ReadingOptions.Sign, isStated: Bool, _ signs: SignReader) {
        guard !isStated || context.flags.reading.spending != nil,
            let words = signs.conventionByWords
        else { return }
        if !isStated, words.isDoubtful {
            log.warn(
                "\(name) has no negative amounts, and a few rows' words made all of it count as money in",
                hint:
                    "if these are purchases, undo the import and repeat it with --spending positive"
            )
        } else if words.sign != sign, !words.isDoubtful {
            // One flag serves all the files of a command, which may be from different banks.
            log.warn(
                "\(name) is read with --spending \(sign), though its rows suggest that spending is \(words.sign)",
                hint:
                    "compare its money out and in with the bank's figures, and undo the import if they are swapped"
            )
        }
    }

    /// The amounts as paid are only shown, so a column of them that cannot be read is passed over.
    private func originals(mark: ReadingOptions.DecimalMark?) -> [(
        amount: Int, currency: Currency
    )?]? {
        guard let column = table[.originalAmount], column.strings.count > 1,
            let amounts = try? AmountColumn(column, mark: mark, currency: nil)
        else { return nil }
        let named =
            (try? table[.originalCurrency]?.currencies(keepsOtherNames: true)) ?? amounts.currencies
        guard let currencies = named?.perRow({ $0.flatMap(Currency.init) }) else { return nil }
        return zip(amounts.numbers, currencies).map { number, currency in
            guard let currency, let units = number?.rounded(toScale: currency.decimals), units != 0
            else { return nil }
            return (units, currency)
        }
    }
}
