import Ledger
import Support

/// A file of `date,currency,rate` lines, with any separator, and with or without a header or a title.
package struct RatesFile {
    private static let example = "write one to a line, as in: 2025-03-05,EUR,1.08"

    private let name: String
    private let grid: Grid

    package init(_ file: SourceFile) throws {
        name = file.name
        grid = try Grid(delimited: file)
    }

    /// Logs every unreadable cell before it throws.
    package func rates(today: Day, log: DiagnosticLog) throws -> ExchangeRates {
        guard let first = grid.rows.first(where: { layout(of: $0) != nil }),
            let layout = layout(of: first)
        else {
            guard let line = grid.rows.first(where: mayBeRate) else {
                throw Diagnostic("\(name) holds no rates", hint: Self.example)
            }
            throw Diagnostic(
                "no line has a date, a currency's code and a rate", at: grid.span(ofRow: line),
                hint: Self.example)
        }
        let rows = grid.rows.filter {
            $0 < first ? mayBeRate($0) : grid.cells(inRow: $0).contains { !$0.isEmpty }
        }
        do {
            let days = try days(
                in: grid.column(layout.date, named: "date", rows: rows), today: today)
            let codes = try grid.column(layout.code, named: "currency", rows: rows)
                .interpreted(as: "a currency code such as EUR") {
                    $0.flatMap(Currency.init).map(\.code)
                }
            let rates = try rates(in: grid.column(layout.rate, named: "rate", rows: rows))
            return ExchangeRates(
                rows.indices.map {
                    ExchangeRates.Quote(code: codes[Row($0)] ?? "", day: days[$0], rate: rates[$0])
                })
        } catch let problem as UnreadableCells {
            for (row, value) in problem.cells {
                log.report(
                    Diagnostic(
                        "\(value.quoted) is not \(problem.expected)",
                        at: grid.span(ofRow: rows[row])))
            }
            throw ReportedFailure()
        } catch let ambiguity as Ambiguity {
            throw Diagnostic(
                "\(name): \(ambiguity.problem)", hint: "write dates as 2025-03-05 and rates as 1.08"
            )
        }
    }

    private func layout(of row: Int) -> (date: Int, code: Int, rate: Int)? {
        let cells = grid.cells(inRow: row).map(\.trimmed)
        guard
            let date = cells.firstIndex(where: \.isDate)
                ?? cells.firstIndex(where: { $0.serialDate != nil }),
            let code = cells.firstIndex(where: { Currency($0) != nil }),
            let rate = cells.indices.last(where: { $0 != date && cells[$0].isAmount })
        else { return nil }
        return (date, code, rate)
    }

    /// Unlike a title, a faulty rate has a date or a number in a cell of its own.
    private func mayBeRate(_ row: Int) -> Bool {
        let cells = grid.cells(inRow: row).map(\.trimmed).filter { !$0.isEmpty }
        return cells.count >= 2 && cells.contains { $0.isAmount || $0.isDate }
    }

    private func days(in column: RawColumn, today: Day) throws -> [Day] {
        let days = try DateReader(today: today, zone: nil).read(column, style: nil).times.map(\.day)
        try UnreadableCells.check(
            days.indices.filter { days[$0] == .undated }, of: column, expected: "a date")
        return days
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
