import Ledger
import Support

/// Turns a CSV file or a sheet into the cells of its transactions: finds the table, gives its
/// columns their roles, and sorts the transactions from its other rows.
struct GridStatement {
    private let grid: Grid
    /// Before any years were written out. Nil if that is the same.
    private let yearless: Grid?
    private let format: String
    private let context: Statement.Context
    private let survey: GridSurvey

    /// Throws if there is no table, or if its dates have no year.
    init(_ written: Grid, format: String, context: Statement.Context) throws {
        var grid = written
        yearless = try grid.writeOutYears(in: context) ? written : nil
        guard let survey = GridSurvey(grid) else {
            throw Diagnostic(
                "it has no table with dates and amounts",
                hint: "download the statement as \(StatementFormats.names)")
        }
        self.grid = grid
        self.format = format
        self.context = context
        self.survey = survey
    }

    /// Throws at a second table, and an `Ambiguity` if several columns could be the amount.
    func cells() throws -> StatementCells {
        let remembered = context.remembered.layout == layout ? context.remembered.columns : nil
        let flag = context.flags.columns ?? remembered ?? ""
        let app = AppTable(of: grid, columns: survey.columns)
        let given = try ColumnsFlag.roles(in: flag, among: survey.columns)
        let roles = try TableRoles(
            of: grid, survey: survey, given: app?.roles(beside: given) ?? given,
            currency: context.currency)

        let sorted = try SortedRows(
            grid, survey: survey, finder: roles.finder, findsBalances: app == nil)
        let numberColumns = roles.roles.moneyPositions + [roles.balance].compactMap(\.self)
        try CutOffCheck(grid: grid, sorted: sorted, numberColumns: numberColumns)
            .check()

        if given.moneyPositions.isEmpty {
            try StrayAmountCheck(grid: grid, sorted: sorted, roles: roles).check()
        }

        var cells = cells(of: sorted, roles: roles)
        let surroundings = TableSurroundings(grid: grid, survey: survey, table: roles)
        cells.figures = surroundings.figures(around: sorted)
        cells.currency = roles.currency ?? surroundings.currency(in: context)
        cells.accountNumber = surroundings.accountNumber
        cells.columns = Self.columnsToRemember(flag: flag, roles: roles.roles)
        app?.rewrite(&cells, from: sorted.transactions)
        return cells
    }

    /// What two exports of one shape have in common. The store keeps it.
    private var layout: String {
        guard survey.header != nil else { return "\(survey.columns.count) columns" }
        let headings = survey.columns.map(\.heading).joined(separator: "\n")
        return Array(headings.utf8).fingerprint
    }

    private func cells(of sorted: SortedRows, roles: TableRoles) -> StatementCells {
        let table = table(of: sorted, roles: roles)
        let written = WrittenRows(
            of: grid, yearless: yearless, columns: survey.columns, sorted: sorted)
        let leftOutLines = grid.lines(ofRows: sorted.leftOut.map(\.row))
        var cells = StatementCells(
            format: format, table: table, lines: grid.lines(ofRows: sorted.transactions),
            source: { RowSource(cells: written.json(of: $0)) },
            leftOut: zip(leftOutLines, sorted.leftOut).map {
                Omission(line: $0, reason: $1.reason)
            },
            layout: layout)
        cells.remarks = ColumnRole.allCases.compactMap { role in
            roles.roles[role].map { "\(role.rawValue) from \(survey.columns[$0].name.quoted)" }
        }
        cells.bookingDates = roles.finder.bookingDate.map { table.columns[$0] }
        if let fees = roles.fees.map({ table.columns[$0.index] }),
            fees.strings.texts.contains(where: \.hasNonzeroDigit)
        {
            cells.fees = fees
        }
        return cells
    }

    private func table(of sorted: SortedRows, roles: TableRoles) -> RawTable {
        let columns = survey.columns.map { sample in
            grid.column(sample.index, named: sample.name, rows: sorted.transactions)
        }
        var table = RawTable(title: format, columns: columns)
        table.roles = roles.roles
        table.payer = roles.finder.payer
        table.balance = roles.balance
        if sorted.usesPostingDates, let postingDate = roles.finder.postingDate {
            table[.date] = table[.date]?.fillingBlanks(from: columns[postingDate])
        }
        if !sorted.continuations.isEmpty {
            table[.name] = table[.name]?.replacingTexts { row, name in
                ([name].compactMap(\.self) + (sorted.continuations[row] ?? [])).joined(
                    separator: " ")
            }
        }
        if !sorted.refunds.isEmpty {
            table[.direction] = table[.direction]?.replacingTexts { row, mark in
                sorted.refunds.contains(row) ? "refund" : mark
            }
            if table[.kind] == nil {
                let kinds = (0..<table.count).map {
                    sorted.refunds.contains($0) ? Kind.expense.rawValue : nil
                }
                table[.kind] = RawColumn(name: "kind", texts: kinds)
            }
        }
        return table
    }

    /// Rules match rows by their text, so the next export must take it from the same columns.
    private static func columnsToRemember(flag: String, roles: [ColumnRole: Int]) -> String {
        let texts = ColumnsFlag.assignments(of: [.name, .notes], in: roles)
        let given = flag.split(separator: ",").map(String.init)
        let others = given.filter { !texts.contains($0) }
        return (others + texts).joined(separator: ",")
    }
}
