import Basics
import Diagnostics
import Ledger

extension ExchangeRates {
    /// Reads a file of `date,currency,rate` lines, with any separator, and with or without a header or a title.
    package init(file: SourceFile, today: Day, log: DiagnosticLog) throws {
        let grid = try Grid(delimited: file)
        func cells(_ row: Int) -> [String] { grid.cells(inRow: row).map(\.trimmed) }
        func layout(_ row: Int) -> [Int]? {
            let cells = cells(row)
            guard let date = cells.firstIndex(where: { $0.isDate }),
                let code = cells.firstIndex(where: { Currency($0) != nil }),
                let rate = cells.indices.last(where: { $0 != date && cells[$0].isAmount })
            else { return nil }
            return [date, code, rate]
        }
        guard let (first, layout) = grid.rows.lazy.compactMap({ row in layout(row).map { (row, $0) } }).first else {
            throw Diagnostic("\(file.name) holds no rates", hint: "write one to a line, as in: 2025-03-05,EUR,1.08")
        }
        // Above the first rate, only a line with a date or a number in a cell of its own can be a faulty rate.
        let rows = grid.rows.filter { row in
            guard row < first else { return cells(row).contains { !$0.isEmpty } }
            return cells(row).count { !$0.isEmpty } >= 2
                && cells(row).contains { $0.isAmount || $0.isDate }
        }
        let columns = zip(layout, ["date", "currency", "rate"]).map { grid.column($0, named: $1, rows: rows) }
        do {
            let days = try DateReader(today: today, zone: nil).read(columns[0], style: nil).times.map(\.day)
            // Nobody groups the thousands of a rate that has three decimals' worth of digits.
            let hasCommas = rows.indices.contains { columns[2].text(at: $0)?.contains(",") == true }
            let mark = AmountColumn.provenMark(in: columns[2]) ?? (hasCommas ? nil : .point)
            let rates = try AmountColumn(columns[2], mark: mark, currency: nil).numbers
            let codes = rows.indices.map { columns[1].text(at: $0).flatMap(Currency.init) }
            let faults = [
                (rows.indices.filter { days[$0] == .undated }, "a date"),
                (rows.indices.filter { codes[$0] == nil }, "a currency code such as EUR"),
                (rows.indices.filter { rates[$0].sign <= 0 }, "a rate above zero"),
            ]
            for (column, fault) in zip(columns, faults) {
                try UnreadableCells.check(fault.0, of: column, expected: fault.1)
            }
            self.init(
                rows.indices.map {
                    Quote(code: codes[$0]?.code ?? "", day: days[$0], rate: rates[$0].map(Fraction.init) ?? Fraction(0))
                })
        } catch let problem as UnreadableCells {
            for cell in problem.cells {
                log.report(
                    Diagnostic("\(cell.value.quoted) is not \(problem.expected)", at: grid.span(ofRow: rows[cell.row])))
            }
            throw ReportedFailure()
        } catch let ambiguity as Ambiguity {
            throw Diagnostic(
                "\(file.name): \(ambiguity.problem)", hint: "write dates as 2025-03-05 and rates as 1.08")
        }
    }
}
