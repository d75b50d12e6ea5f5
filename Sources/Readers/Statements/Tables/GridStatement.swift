import Ledger
import Support

/// Turns a CSV file or a sheet into the cells of its transactions.
struct GridStatement {
    private let grid: Grid
    private let format: String
    private let context: Statement.Context

    init(_ grid: Grid, format: String, context: Statement.Context) {
        self.grid = grid
        self.format = format
        self.context = context
    }

    func cells() throws -> StatementCells {
        guard let survey = GridSurvey(grid) else {
            throw Diagnostic(
                "it has no table with dates and amounts",
                hint: "download the statement as CSV, XLSX, OFX, QIF or CAMT.053")
        }
        let layout =
            survey.header == nil
            ? "\(survey.columns.count) columns"
            : Array(survey.columns.map(\.heading).joined(separator: "\n").utf8).fingerprint
        let given =
            context.flags.columns
            ?? (context.remembered.layout == layout ? context.remembered.columns : nil)
        let finder = try ColumnFinder(survey, given: given, currency: context.currency)
        let sorted = try SortedRows(
            grid, survey: survey, roles: finder.roles, postingDate: finder.postingDate)
        let rows = sorted.transactions
        let lines = grid.lines(ofRows: sorted.leftOut.map(\.row))
        let table = table(of: sorted, survey: survey, finder: finder)
        let headedCurrency = ColumnRole.money.compactMap {
            finder.roles[$0].flatMap { survey.columns[$0].words.currency }
        }
        return StatementCells(
            format: format, table: table, line: { [grid] in grid.lines(ofRows: [rows[$0]])[0] },
            leftOut: zip(lines, sorted.leftOut).map {
                Statement.Omission(line: $0, reason: $1.reason)
            },
            currency: headedCurrency.first ?? currency(above: survey.header ?? survey.firstRow),
            layout: layout,
            columns: columnsToRemember(given: given, roles: finder.roles),
            remarks: remarks(on: finder),
            payers: finder.payer.map { table.columns[$0] })
    }

    private func table(of sorted: SortedRows, survey: GridSurvey, finder: ColumnFinder) -> RawTable
    {
        let rows = sorted.transactions
        var table = RawTable(
            title: format,
            columns: survey.columns.map { grid.column($0.index, named: $0.name, rows: rows) })
        table.roles = finder.roles
        if sorted.usesPostingDates, let posted = finder.postingDate.map({ table.columns[$0] }),
            let dates = table[.date]
        {
            let texts = rows.indices.map {
                (AmountColumn.isBlank(dates.text(at: $0)) ? posted : dates).text(at: $0)
            }
            table[.date] = RawColumn(name: dates.name, texts: texts)
        }
        if !sorted.continuations.isEmpty, let name = table[.name] {
            let joined = rows.indices.map {
                ([name.text(at: $0)] + (sorted.continuations[$0] ?? [])).compactMap(\.self).joined(
                    separator: " ")
            }
            table[.name] = RawColumn(name: name.name, texts: joined)
        }
        return table
    }

    private func remarks(on finder: ColumnFinder) -> [String] {
        let used = ColumnRole.allCases.compactMap { role in
            finder.roles[role].map { "\(role.rawValue) from \(finder.columns[$0].name.quoted)" }
        }
        let fees = finder.free.filter { column in
            column.words.isFee && column.holdsAmounts
                && column.cells.contains(where: \.hasNonzeroDigit)
        }
        return used + fees.map { "nothing added from \($0.heading.quoted)" }
    }

    /// Rows are matched by their text, so the next export must take it from the same columns.
    private func columnsToRemember(given: String?, roles: [ColumnRole: Int]) -> String {
        let texts = [ColumnRole.name, .notes].compactMap { role in
            roles[role].map { "\(role.rawValue)=\($0 + 1)" }
        }
        let others = (given ?? "").split(separator: ",").map(String.init).filter {
            !texts.contains($0)
        }
        return (others + texts).joined(separator: ",")
    }

    /// A currency that the lines above the table name, in a balance or beside the word for it.
    private func currency(above row: Int) -> Currency? {
        let found = (0..<row).map(grid.cells).flatMap { cells -> [Currency] in
            guard cells.contains(where: { HeaderWords($0).isCurrency }) else {
                return cells.compactMap { WrittenAmount($0.utf8)?.currency }
            }
            return cells.compactMap { HeaderWords("Currency " + $0).currency }
        }
        return Set(found).count == 1 ? found.first : nil
    }
}
