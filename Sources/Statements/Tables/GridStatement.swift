import Basics
import Diagnostics
import Intake
import Ledger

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
        let given = context.flags.columns ?? (context.remembered.layout == layout ? context.remembered.columns : nil)
        let finder = try ColumnFinder(survey, given: given, currency: context.currency)
        let sorted = try SortedRows(grid, survey: survey, roles: finder.roles, postingDate: finder.postingDate)
        let roles = finder.roles
        let rows = sorted.transactions
        let leftOut = sorted.leftOut
        let continuations = sorted.continuations

        let names = survey.columns.map { $0.heading.isEmpty ? "column \($0.index + 1)" : $0.heading }
        var table = RawTable(title: format, columns: names.enumerated().map { grid.column($0, named: $1, rows: rows) })
        table.roles = roles
        if let posted = finder.postingDate.map({ table.columns[$0] }), let dates = table[.date], sorted.usesPostingDates
        {
            let texts = rows.indices.map {
                AmountColumn.isBlank(dates.text(at: $0)) ? posted.text(at: $0) : dates.text(at: $0)
            }
            table[.date] = RawColumn(name: dates.name, texts: texts)
        }
        if !continuations.isEmpty, let name = table[.name] {
            let joined = rows.indices.map {
                ([name.text(at: $0)] + (continuations[$0] ?? [])).compactMap(\.self).joined(separator: " ")
            }
            table[.name] = RawColumn(name: name.name, texts: joined)
        }
        let used = ColumnRole.allCases.compactMap { role in
            roles[role].map { "\(role.rawValue) from \(names[$0].quoted)" }
        }
        let fees = survey.columns.filter { column in
            column.words.isFee && column.holdsAmounts && !roles.values.contains(column.index)
                && column.cells.contains { $0.contains(where: "123456789".contains) }
        }
        let money = ColumnRole.money.compactMap { roles[$0] }
        // Rows are matched by their text, so the next export must take it from the same columns.
        let texts = [ColumnRole.name, .notes].compactMap { role in roles[role].map { "\(role.rawValue)=\($0 + 1)" } }
        let kept = (given ?? "").split(separator: ",").map(String.init).filter { !texts.contains($0) }
        return StatementCells(
            format: format, table: table, line: { [grid] in grid.lines(ofRows: [rows[$0]])[0] },
            leftOut: zip(grid.lines(ofRows: leftOut.map(\.row)), leftOut).map {
                Statement.Omission(line: $0, reason: $1.reason)
            },
            currency: money.lazy.compactMap { survey.columns[$0].words.currency }.first
                ?? currency(above: survey.header ?? survey.firstRow),
            layout: layout, columns: (kept + texts).joined(separator: ","),
            remarks: used + fees.map { "nothing added from \($0.heading.quoted)" },
            payers: finder.payer.map { table.columns[$0] })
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
