import Ledger
import Support

/// A file of `date,currency,rate` lines, with any separator and its columns in any order, and with
/// or without a header or a title. It may also be one of the European Central Bank's files.
package struct RatesFile {
    /// Which columns hold what, as the first row with all three shows.
    private struct Layout {
        let firstRow: Int
        let date: Int
        let code: Int
        let rate: Int
    }

    private static let example = "write one to a line, as in: 2025-03-05,EUR,1.08"

    private let name: String
    private let grid: Grid

    package init(_ file: SourceFile) throws {
        name = file.name
        grid = try Grid(delimited: file)
    }

    /// `name` is what messages call the file. Logs the unreadable cells of a column before it
    /// throws.
    package static func rates(
        at path: Path, named name: String, today: Day, log: DiagnosticLog
    ) throws -> ExchangeRates {
        let limit = Limits.ratesFileBytes
        var bytes = try path.read(upTo: limit + 1)
        if FileSignature.zip.begins(bytes), bytes.count <= limit {
            let tables = try ZipArchive.files(in: bytes, named: name) { $0.hasSuffix(".csv") }
            guard tables.count == 1, let table = tables.values.first else {
                throw Diagnostic(
                    "\(name) is a zip file that does not hold just one CSV file",
                    hint: "save the rates as CSV")
            }
            bytes = table
        }
        guard bytes.count <= limit else {
            throw Diagnostic("\(name) is larger than the limit of \(Limits.megabytes(limit))")
        }
        if ECBDocument.recognises(bytes) { return try ECBDocument.rates(in: bytes, named: name) }
        return try RatesFile(SourceFile(name: name, contents: bytes)).rates(today: today, log: log)
    }

    /// Logs the unreadable cells of a column before it throws.
    package func rates(today: Day, log: DiagnosticLog) throws -> ExchangeRates {
        if let table = ECBTable(grid) {
            let quotes = try table.series.flatMap { series in
                try reading(series.rows, log: log) {
                    try self.quotes(of: series, datedIn: table.dateColumn, today: today)
                }
            }
            return ExchangeRates(perEuro: quotes)
        }
        let layout = try findLayout()
        let rows = grid.rows.filter { row in
            row < layout.firstRow ? mayBeRate(row) : !isEmpty(row) && !isTotal(row, layout: layout)
        }
        return ExchangeRates(
            try reading(rows, log: log) { try quotes(in: rows, layout: layout, today: today) })
    }

    /// Gives what goes wrong in `read`, which reads these rows, its place in the file.
    private func reading(
        _ rows: [Int], log: DiagnosticLog, _ read: () throws -> [ExchangeRates.Quote]
    ) throws -> [ExchangeRates.Quote] {
        do {
            return try read()
        } catch let unreadable as UnreadableCells {
            for cell in unreadable.cells {
                let message = "\(cell.value.quoted) is not \(unreadable.expected)"
                log.report(Diagnostic(message, at: grid.span(ofRow: rows[cell.row])))
            }
            throw ReportedFailure()
        } catch let ambiguity as Ambiguity {
            let hint = "write dates as 2025-03-05 and rates as 1.08"
            throw Diagnostic("\(name): \(ambiguity.problem)", hint: hint)
        }
    }

    // MARK: Finding the rates

    private func findLayout() throws -> Layout {
        for row in grid.rows {
            if let layout = layout(of: row) { return layout }
        }
        guard let faulty = grid.rows.first(where: mayBeRate) else {
            throw Diagnostic("\(name) holds no rates", hint: Self.example)
        }
        throw Diagnostic(
            "no line has a date, a currency's code and a rate", at: grid.span(ofRow: faulty),
            hint: Self.example)
    }

    private func layout(of row: Int) -> Layout? {
        let cells = grid.cells(inRow: row).map(\.trimmed)
        let date = cells.firstIndex(where: \.isDate) ?? cells.firstIndex { $0.serialDate != nil }
        guard let date, let code = cells.firstIndex(where: { Currency($0) != nil }),
            let rate = cells.indices.last(where: { $0 != date && cells[$0].isAmount })
        else { return nil }
        return Layout(firstRow: row, date: date, code: code, rate: rate)
    }

    /// Unlike a title, a faulty rate has a date or a number in a cell of its own.
    private func mayBeRate(_ row: Int) -> Bool {
        let cells = grid.cells(inRow: row).map(\.trimmed).filter { !$0.isEmpty }
        return cells.count >= 2 && cells.contains { $0.isAmount || $0.isDate }
    }

    /// A spreadsheet's line of sums has no date, and no currency either unless it says what it is.
    private func isTotal(_ row: Int, layout: Layout) -> Bool {
        let date = grid.text(row: row, column: layout.date)
        guard !date.hasNonzeroDigit else { return false }
        let words = grid.cells(inRow: row).filter { !$0.isEmpty && !$0.isAmount }
        return words.isEmpty && row == grid.rows.last { !isEmpty($0) }
            || words.contains(where: RowWords.isTotal)
    }

    private func isEmpty(_ row: Int) -> Bool { grid.cells(inRow: row).allSatisfy(\.isEmpty) }

    // MARK: Reading them

    private func quotes(in rows: [Int], layout: Layout, today: Day) throws -> [ExchangeRates.Quote]
    {
        let days = try days(in: grid.column(layout.date, named: "date", rows: rows), today: today)
        let codes = try codes(in: grid.column(layout.code, named: "currency", rows: rows))
        let rates = try rates(in: grid.column(layout.rate, named: "rate", rows: rows))
        return rows.indices.map { index in
            ExchangeRates.Quote(code: codes[index], day: days[index], rate: rates[index])
        }
    }

    private func quotes(of series: ECBTable.Series, datedIn dateColumn: Int, today: Day) throws
        -> [ExchangeRates.Quote]
    {
        let rows = series.rows
        let days = try days(in: grid.column(dateColumn, named: "date", rows: rows), today: today)
        let rates = try rates(in: grid.column(series.column, named: "rate", rows: rows))
        return zip(days, rates).map { ExchangeRates.Quote(code: series.code, day: $0, rate: $1) }
    }

    private func days(in column: RawColumn, today: Day) throws -> [Day] {
        let dates = try DateReader(today: today, zone: nil).read(column, style: nil)
        let days = dates.times.map(\.day)
        let undated = days.indices.filter { days[$0] == .undated }
        try UnreadableCells.check(undated, of: column, expected: "a date")
        return days
    }

    private func codes(in column: RawColumn) throws -> [String] {
        let texts = try column.texts(expecting: CurrencyColumn.expectation) { text in
            text.flatMap(Currency.init) != nil
        }
        return texts.perRow { $0.flatMap(Currency.init) }.compactMap { $0?.code }
    }

    private func rates(in column: RawColumn) throws -> [Fraction] {
        // In a rate, 1.085 has three decimals and is no thousand.
        let hasCommas = column.strings.texts.contains { $0.contains(",") }
        let mark = AmountColumn.provenMark(in: column) ?? (hasCommas ? nil : .point)
        let rates = try AmountColumn(column, mark: mark, currency: nil).numbers
        let faulty = rates.indices.filter { rates[$0].sign <= 0 }
        try UnreadableCells.check(faulty, of: column, expected: "a rate above zero")
        return rates.compactMap { $0.map(Fraction.init) }
    }
}
