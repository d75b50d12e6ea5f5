import Diagnostics
import Intake
import Ledger

/// Finds the transactions among the rows of a CSV file or a sheet.
struct GridStatement {
    private static let balances = Phrases(
        """
        opening_balance closing_balance beginning_balance ending_balance starting_balance previous_balance balance_brought
        balance_carried balance_forward balance_b_f balance_c_f anfangssaldo endsaldo alter_kontostand neuer_kontostand
        saldo_anterior saldo_inicial saldo_final saldo_iniziale saldo_do_dia ancien_solde nouveau_solde solde_initial beginsaldo
        eindsaldo 期初余额 期末余额 繰越
        """)
    private static let totals = Phrases("total summe |sum| balance saldo solde kontostand totaal suma итого 合计 合計 总计")
    private static let pending = Phrases(
        "pending vorgemerkt en_attente pendiente pendente in_behandeling authorization |hold|")
    private static let failed = Phrases("declined reverted failed cancel denied rejected storniert 交易关闭")

    private let grid: Grid
    private let format: String
    private let context: Statement.Context

    init(_ grid: Grid, format: String, context: Statement.Context) {
        (self.grid, self.format, self.context) = (grid, format, context)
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
        let roles = try ColumnFinder(survey, given: given, currency: context.currency).roles
        let (rows, leftOut, continuations) = try sort(rowsOf: survey, roles: roles)

        let names = survey.columns.map { $0.heading.isEmpty ? "column \($0.index + 1)" : $0.heading }
        var table = RawTable(title: format, columns: names.enumerated().map { grid.column($0, named: $1, rows: rows) })
        table.roles = roles
        if !continuations.isEmpty, let name = table[.name] {
            let joined = rows.indices.map {
                ([name.text(at: $0)] + (continuations[$0] ?? [])).compactMap(\.self).joined(separator: " ")
            }
            table[.name] = RawColumn(name: name.name, texts: joined)
        }
        let used = ColumnRole.allCases.compactMap { role in
            roles[role].map { "\(role.rawValue) from \(names[$0].quoted)" }
        }
        let money = [ColumnRole.amount, .moneyOut, .moneyIn].compactMap { roles[$0] }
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
            layout: layout, columns: (kept + texts).joined(separator: ","), remarks: used)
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

    /// The transactions, the other rows with the reason for each, and text that runs on below a transaction.
    /// A row that may be a faulty transaction is kept, so that reading it reports the fault.
    private func sort(rowsOf survey: GridSurvey, roles: [ColumnRole: Int]) throws
        -> (rows: [Int], leftOut: [(row: Int, reason: String)], continuations: [Int: [String]])
    {
        let strings = grid.strings
        let (date, money) = (roles[.date] ?? 0, [ColumnRole.amount, .moneyOut, .moneyIn].compactMap { roles[$0] })
        let texts = [ColumnRole.name, .notes].compactMap { roles[$0] }
        let status = survey.columns.first(where: \.words.isStatus)?.index
        let headings = survey.header.map(grid.cells)
        var isDate = CellTest(strings) { WrittenDate($0.utf8) != nil }
        var isBlank = CellTest(strings) { $0.utf8.last?.isDigit != true && AmountColumn.isBlank($0) }
        var isPending = CellTest(strings) { Self.pending.occur(in: Phrases.plain($0)) }
        var hasFailed = CellTest(strings) { Self.failed.occur(in: Phrases.plain($0)) }
        var isBalance = CellTest(strings) { $0.utf8.count < 60 && Self.balances.occur(in: Phrases.plain($0)) }

        var (rows, leftOut, continuations) = ([Int](), [(row: Int, reason: String)](), [Int: [String]]())
        var lastUsed = -2
        for row in grid.rows.dropFirst(survey.firstRow) {
            func code(_ column: Int?) -> Int32 { column.map { grid.code(row: row, column: $0) } ?? 0 }
            let (hasDate, hasAmount) = (isDate(code(date)), money.contains { !isBlank(code($0)) })
            var reason: String?
            if isPending(code(status)) || (!hasDate && hasAmount && isPending(code(date))) {
                reason = "pending"
            } else if hasFailed(code(status)) {
                reason = "declined or cancelled"
            } else if hasDate {
                reason = !hasAmount ? "no amount" : isBalance(code(texts.first)) ? "a balance" : nil
                if reason == nil, let headings { try checkWidth(of: row, under: headings, money: money) }
            } else {
                let cells = grid.cells(inRow: row)
                let filled = cells.indices.filter { !cells[$0].isEmpty }
                if filled.isEmpty || cells == headings { continue }
                guard !GridSurvey.isHeader(cells) else {
                    throw Diagnostic(
                        "a second table with other columns starts here", at: grid.span(ofRow: row),
                        hint: "put each table in a file of its own")
                }
                if lastUsed == row - 1, filled.allSatisfy(texts.contains),
                    !Self.totals.occur(in: Phrases.plain(cells.joined(separator: " ")))
                {
                    continuations[rows.count - 1, default: []] += filled.map { cells[$0] }
                    lastUsed = row
                    continue
                }
                reason = Self.reason(forUndated: cells, date: date, money: money)
            }
            if let reason {
                leftOut.append((row, reason))
            } else {
                rows.append(row)
                lastUsed = row
            }
        }
        return (rows, leftOut, continuations)
    }

    /// Nil for a row that looks like a transaction whose date is wrong or missing.
    private static func reason(forUndated cells: [String], date: Int, money: [Int]) -> String? {
        func cell(_ index: Int) -> String { cells.dropFirst(index).first ?? "" }
        guard money.contains(where: { WrittenAmount(cell($0).utf8) != nil }) else { return "not a transaction" }
        guard cell(date).utf8.first?.isDigit != true else { return nil }
        let words = Phrases.plain(cells.filter { WrittenAmount($0.utf8) == nil }.joined(separator: " "))
        return words.trimmed.isEmpty || totals.occur(in: words) || balances.occur(in: words)
            ? "a total or balance" : nil
    }

    /// An amount such as 1,200.50 without quotes falls into two cells, and the first would pass for the amount.
    private func checkWidth(of row: Int, under headings: [String], money: [Int]) throws {
        guard grid.width(ofRow: row) > headings.count else { return }
        let cells = grid.cells(inRow: row)
        let isSplit = money.contains { index in
            cells[index].utf8.drop { !$0.isDigit }.allSatisfy(\.isDigit) && cells[index].utf8.last?.isDigit == true
                && (2...3).contains(cells[index + 1].utf8.prefix(while: \.isDigit).count)
                && WrittenAmount(cells[index + 1].utf8) != nil
        }
        guard isSplit, cells.last?.isEmpty == false || money.contains(where: { $0 + 2 < cells.count }) else { return }
        throw Diagnostic(
            "this row has more cells than the header, and its amount seems cut in two", at: grid.span(ofRow: row),
            hint: "put the amount in quotes")
    }
}

/// A test of a cell's text that runs once for each distinct text.
private struct CellTest {
    private let strings: StringTable
    private let test: (String) -> Bool
    private var answers: [Bool?]

    init(_ strings: StringTable, _ test: @escaping (String) -> Bool) {
        (self.strings, self.test, answers) = (strings, test, Array(repeating: nil, count: strings.count))
    }

    mutating func callAsFunction(_ code: Int32) -> Bool {
        if let answer = answers[Int(code)] { return answer }
        answers[Int(code)] = test(strings[code] ?? "")
        return answers[Int(code)] == true
    }
}
