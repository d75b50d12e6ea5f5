import Ledger
import Support

/// Turns a CSV file or a sheet into the cells of its transactions: finds the table, gives its
/// columns their roles, and sorts the transactions from its other rows.
struct GridStatement {
    private let grid: Grid
    private let format: String
    private let context: Statement.Context

    init(_ grid: Grid, format: String, context: Statement.Context) {
        self.grid = grid
        self.format = format
        self.context = context
    }

    /// Throws if there is no one table, and an `Ambiguity` if several columns could be the amount.
    func cells() throws -> StatementCells {
        guard let survey = GridSurvey(grid) else {
            throw Diagnostic(
                "it has no table with dates and amounts",
                hint: "download the statement as \(StatementFormats.names)")
        }
        let layout = Self.layout(of: survey)
        let remembered = context.remembered.layout == layout ? context.remembered.columns : nil
        let flag = context.flags.columns ?? remembered ?? ""
        let given = try ColumnsFlag.roles(in: flag, among: survey.columns)
        let finder = ColumnFinder(survey.columns, given: given, currency: context.currency)
        guard finder.roles.hasDateAndMoney else { throw ColumnQuestion.error(for: finder) }

        let sorted = try SortedRows(grid, survey: survey, finder: finder)
        let transactions = sorted.transactions
        return StatementCells(
            format: format, table: table(of: sorted, finder: finder),
            line: { [grid] index in grid.lines(ofRows: [transactions[index]])[0] },
            leftOut: omissions(of: sorted),
            currency: finder.headedCurrency ?? currency(above: survey.header ?? survey.firstRow),
            layout: layout, columns: Self.columnsToRemember(flag: flag, roles: finder.roles),
            remarks: Self.remarks(on: finder))
    }

    /// What two exports of one shape have in common. The store keeps it.
    private static func layout(of survey: GridSurvey) -> String {
        guard survey.header != nil else { return "\(survey.columns.count) columns" }
        let headings = survey.columns.map(\.heading).joined(separator: "\n")
        return Array(headings.utf8).fingerprint
    }

    private func table(of sorted: SortedRows, finder: ColumnFinder) -> RawTable {
        let columns = finder.columns.map { sample in
            grid.column(sample.index, named: sample.name, rows: sorted.transactions)
        }
        var table = RawTable(title: format, columns: columns)
        table.roles = finder.roles
        table.payer = finder.payer
        if sorted.usesPostingDates, let postingDate = finder.postingDate {
            table[.date] = table[.date]?.fillingBlanks(from: columns[postingDate])
        }
        if !sorted.continuations.isEmpty, let names = table[.name] {
            table[.name] = Self.joining(names, with: sorted.continuations)
        }
        return table
    }

    private static func joining(_ names: RawColumn, with continuations: [Int: [String]])
        -> RawColumn
    {
        var joined = RawColumn(name: names.name)
        for row in 0..<names.count {
            var parts = continuations[row] ?? []
            if let name = names.text(at: row) { parts.insert(name, at: 0) }
            joined.append(parts.joined(separator: " "))
        }
        return joined
    }

    private func omissions(of sorted: SortedRows) -> [Statement.Omission] {
        let lines = grid.lines(ofRows: sorted.leftOut.map(\.row))
        return zip(lines, sorted.leftOut).map { line, omission in
            Statement.Omission(line: line, reason: omission.reason)
        }
    }

    /// Which column gave what, and which fees were not added to the amounts.
    private static func remarks(on finder: ColumnFinder) -> [String] {
        var remarks: [String] = []
        for role in ColumnRole.allCases {
            guard let index = finder.roles[role] else { continue }
            remarks.append("\(role.rawValue) from \(finder.columns[index].name.quoted)")
        }
        for column in finder.free where column.words.isFee && column.holdsAmounts {
            guard column.cells.contains(where: \.hasNonzeroDigit) else { continue }
            remarks.append("nothing added from \(column.heading.quoted)")
        }
        return remarks
    }

    /// Rows are matched by their text, so the next export must take it from the same columns.
    private static func columnsToRemember(flag: String, roles: [ColumnRole: Int]) -> String {
        let texts = ColumnsFlag.assignments(of: [.name, .notes], in: roles)
        let given = flag.split(separator: ",").map(String.init)
        let others = given.filter { !texts.contains($0) }
        return (others + texts).joined(separator: ",")
    }

    /// The one currency that the lines above the table name, in a balance or beside the word for
    /// a currency.
    private func currency(above top: Int) -> Currency? {
        var found: Set<Currency> = []
        for row in 0..<top {
            let cells = grid.cells(inRow: row)
            if cells.contains(where: { HeaderWords($0).isCurrency }) {
                // A heading's first word is never taken for its currency.
                found.formUnion(cells.compactMap { HeaderWords("Currency " + $0).currency })
            } else {
                found.formUnion(cells.compactMap { WrittenAmount($0.utf8)?.currency })
            }
        }
        return found.count == 1 ? found.first : nil
    }
}
