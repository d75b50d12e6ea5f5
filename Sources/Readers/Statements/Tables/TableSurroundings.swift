import Ledger
import Support

/// What the lines above and below a table's transactions say: balances and totals, the currency and
/// the account's number.
struct TableSurroundings {
    let grid: Grid
    let survey: GridSurvey
    let table: TableRoles

    // MARK: Balances and totals

    func figures(around sorted: SortedRows) -> [StatedFigure] {
        let within = sorted.leftOut.filter {
            $0.row >= survey.firstRow && [.balance, .total, .text, .noAmount].contains($0.reason)
        }
        let rows = Array(survey.preamble) + within.map(\.row)
        return zip(rows, grid.lines(ofRows: rows)).flatMap { row, line in
            let cells = grid.cells(inRow: row)
            guard row >= survey.firstRow else {
                return looseFigures(in: cells, row: row, line: line)
            }
            let figures =
                figure(inColumnsOf: cells, line: line).map { [$0] }
                ?? looseFigures(in: cells, row: row, line: line)
            return figures.map { figure in
                var placed = figure
                placed.rowsAbove = sorted.transactions.partitionPoint { $0 > row }
                return placed
            }
        }
    }

    /// A balance that stands in the table's own columns.
    private func figure(inColumnsOf cells: [String], line: Int) -> StatedFigure? {
        func cell(_ role: ColumnRole) -> String? {
            table.roles[role].map(cells.cell).flatMap { $0.isEmpty ? nil : $0 }
        }
        let kinds = cells.filter { !$0.isAmount }.map(StatedFigure.Kind.init)
        guard let kind = kinds.first(where: \.isBalance) else { return nil }
        var amount = table.balance.map(cells.cell).flatMap { $0.isAmount ? $0 : nil }
        if amount == nil,
            let role = ColumnRole.money.first(where: { cell($0)?.hasNonzeroDigit == true })
                ?? ColumnRole.money.first(where: { cell($0) != nil })
        {
            let isOut =
                role == .moneyOut
                || cell(.direction).flatMap(DirectionWords.direction(ofWord:)) == .moneyOut
            amount = cell(role).map { Self.signed($0, isNegative: isOut) }
        }
        guard let amount, amount.isAmount else { return nil }
        let date = cells.first(where: \.isDate) ?? cells.first { !$0.embeddedDates.isEmpty }
        return StatedFigure(
            kind: kind, line: line, amount: amount, date: date, account: cell(.account),
            currency: cell(.currency))
    }

    /// Each amount of a line, with the words before it for a label, or else those above it.
    private func looseFigures(in written: [String], row: Int, line: Int) -> [StatedFigure] {
        let cells = written.prefix(GridSurvey.widestTable).flatMap(Self.partingLabel)
        var figures: [StatedFigure] = []
        var words: [String] = []
        var kind = StatedFigure.Kind.unlabelled
        for (column, cell) in cells.enumerated() where !cell.isEmpty {
            guard cell.isAmount, !cell.isDate else {
                words.append(cell)
                continue
            }
            let isUnlabelled = words.allSatisfy { CurrencySigns.currency(for: $0) != nil }
            if isUnlabelled, figures.isEmpty || kind != .total, row > 0, row < survey.firstRow {
                words = [grid.text(row: row - 1, column: column)]
            }
            if words.isEmpty, row >= survey.firstRow, column < survey.columns.count,
                survey.columns[column].words.isBalance
            {
                words = [survey.columns[column].heading]
            }
            let label = words.joined(separator: " ")
            if !words.isEmpty { kind = StatedFigure.Kind(ofLabel: label) }
            let isOut = DirectionWords.direction(ofMark: cells.cell(at: column + 1)) == .moneyOut
            if !HeaderWords(label).isAvailable,
                kind != .unlabelled || !cell.utf8.allSatisfy(\.isDigit)
            {
                figures.append(
                    StatedFigure(
                        kind: kind, line: line, amount: Self.signed(cell, isNegative: isOut),
                        date: label.embeddedDates.isEmpty ? nil : label))
            }
            words = []
            if kind != .total { kind = .unlabelled }
        }
        return figures
    }

    /// "Balance: 12.50" as two cells.
    private static func partingLabel(_ cell: String) -> [String] {
        guard let colon = cell.lastIndex(where: ":：".contains), !cell.isDate else { return [cell] }
        let value = String(cell[colon...].dropFirst()).trimmed
        return value.isEmpty
            || cell[..<colon].last?.isNumber == true && !value.contains(where: ".,".contains)
            ? [cell] : [String(cell[..<colon]), value]
    }

    private static func signed(_ amount: String, isNegative: Bool) -> String {
        isNegative && WrittenAmount(amount.utf8)?.isNegative == false ? "-" + amount : amount
    }

    // MARK: The account

    /// The one currency that the lines above the table name, in a balance or beside the word for
    /// a currency. Failing that, 元 in the table tells, if the user has not.
    func currency(in context: Statement.Context) -> Currency? {
        var found: Set<Currency> = []
        for cells in survey.preamble.map(grid.cells) {
            if cells.contains(where: { HeaderWords($0).isCurrency }) {
                // A heading's first word is never taken for its currency.
                found.formUnion(cells.compactMap { HeaderWords("Currency " + $0).currency })
            } else {
                found.formUnion(cells.compactMap { WrittenAmount($0.utf8)?.currency })
            }
        }
        if found.count == 1 { return found.first }
        let telling = survey.columns.filter {
            table.roles.moneyPositions.contains($0.index) || $0.words.isCurrency
        }
        let saysYuan = telling.contains {
            $0.heading.contains("元") || $0.mostly { $0.hasSuffix("元") }
        }
        return saysYuan && context.statedCurrency == nil
            ? CurrencySigns.yuan(for: context.currency) : nil
    }

    /// A number after a word for one above the table, or one that stays the same in a column while
    /// the other parties change.
    var accountNumber: String? {
        for row in survey.preamble {
            let cells = grid.cells(inRow: row).flatMap {
                $0.split(whereSeparator: ":：".contains).map(String.init)
            }
            for (label, value) in zip(cells, cells.dropFirst())
            where HeaderWords(label).isAccountNumber {
                if let number = AccountNumber.parse(value) { return number }
            }
        }
        guard let names = table.roles[.name], survey.columns[names].variety > 1 else { return nil }
        let steady = survey.columns.filter {
            $0.words.isAccountNumber && $0.isFull && $0.variety == 1
        }
        return steady.lazy.compactMap { AccountNumber.parse($0.filled[0]) }.first
    }
}
