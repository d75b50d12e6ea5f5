import Ledger
import Support

/// Holds an account's rows against the balances and totals that stand around or between them.
struct FigureTrail {
    /// A table with more loose figures than this has something else above it than a summary.
    private static let mostFiguresToPair = 50

    let rows: AccountRows

    // MARK: Where the format says what each figure is

    /// Each opening balance begins a statement, and a file may hold those in any order.
    var exact: BalanceTrail {
        var statements: [AccountRows] = [AccountRows()]
        var unread = rows.entries[...]
        for figure in rows.figures {
            let above = unread.prefix { $0.index < figure.rowsAbove ?? 0 }
            unread = unread.dropFirst(above.count)
            statements[statements.count - 1].entries += above
            if figure.kind == .opening { statements.append(AccountRows()) }
            statements[statements.count - 1].figures.append(figure)
            if figure.kind == .closing { statements.append(AccountRows()) }
        }
        statements[statements.count - 1].entries += unread
        if statements.allSatisfy({ $0.entries.isEmpty || !$0.figures.isEmpty }) {
            statements.sort {
                ($0.figures.last?.day ?? .undated) < ($1.figures.last?.day ?? .undated)
            }
        }

        var entries: [AccountRows.Entry] = []
        var marks: [BalanceTrail.Mark] = []
        for statement in statements {
            let own = BalanceTrail.marks(
                [], around: statement.entries, from: statement.only(.opening),
                to: statement.only(.closing))
            marks += own.map {
                BalanceTrail.Mark(
                    position: entries.count + $0.position, amount: $0.amount, day: $0.day,
                    line: $0.line, isOpening: $0.isOpening)
            }
            entries += statement.entries
        }
        return BalanceTrail(entries, marks: marks)
    }

    // MARK: Where labels are only a guide

    /// The first reading that adds up, or else the one that the labels suggest.
    var likeliest: BalanceTrail {
        let labelled = [interleaved, between].compactMap(\.self)
        let signed = labelled + (rows.mayBeCard ? labelled.map(\.asDebt) : [])
        if let proven = signed.first(where: \.addsUp) { return proven }
        // The labels of a summary may as well be wrong for these rows, as with a card's limit.
        return pairThatAddsUp ?? labelled.first ?? BalanceTrail(rows.entries, marks: [])
    }

    /// Nil if the file has no total, or several that may each be for a part of it.
    var proofByTotals: StatementPart.Proof? {
        let totals = rows.figures.filter { $0.kind == .total && $0.amount != 0 }
        let stated = Set(totals.map { abs($0.amount) })
        let sides = [rows.moneyOut, rows.moneyIn].filter { $0 != 0 }
        guard !sides.isEmpty else { return nil }
        if stated.contains(abs(rows.net)) || sides.allSatisfy(stated.contains) {
            return .matchesTotals
        }
        guard totals.count == 1, !sides.contains(where: stated.contains),
            let total = totals.first, total.rowsAbove ?? 0 > rows.entries.last?.index ?? 0
        else { return nil }
        return .differs(by: abs(total.amount) * rows.net.signum() - rows.net, fromLine: total.line)
    }

    /// Balances that stand between the rows, such as one for each day.
    private var interleaved: BalanceTrail? {
        let figures = rows.figures.filter { $0.kind.isBalance && $0.rowsAbove != nil }
        guard figures.count > 2, !rows.entries.isEmpty else { return nil }
        let isNewestFirst = rows.isNewestFirst ?? false
        let entries = isNewestFirst ? rows.entries.reversed() : rows.entries
        let marks = (isNewestFirst ? figures.reversed() : figures).map { figure in
            let above = rows.entries.partitionPoint { $0.index >= figure.rowsAbove ?? 0 }
            let position = isNewestFirst ? entries.count - above : above
            let day = figure.day ?? entries[max(0, position - 1)].day
            return BalanceTrail.Mark(
                position: position, amount: figure.amount, day: day, line: figure.line,
                isOpening: position == 0)
        }
        return BalanceTrail(entries, marks: marks)
    }

    /// An opening and a closing balance, known by their labels or by their days.
    private var between: BalanceTrail? {
        let days = rows.entries.map(\.day)
        let dated = rows.figures.filter { $0.kind == .balance && $0.day != nil }
        let opening =
            rows.only(.opening) ?? dated.first { $0.day ?? .latest < days.min() ?? .undated }
        let closing =
            rows.only(.closing) ?? dated.last { $0.day ?? .undated >= days.max() ?? .undated }
        guard opening != nil || closing != nil else { return nil }
        return BalanceTrail(rows.entries, from: opening, to: closing)
    }

    /// Any two figures between which the rows make the difference, in whatever language.
    private var pairThatAddsUp: BalanceTrail? {
        let figures = rows.figures.filter { $0.kind != .total }.prefix(Self.mostFiguresToPair)
        let net = rows.net
        guard net != 0 else { return nil }
        for opening in figures where opening.kind != .closing {
            for closing in figures
            where closing.kind != .opening && closing.amount == opening.amount + net {
                let areLabelled = opening.kind.isBalance && closing.kind.isBalance
                guard areLabelled || opening.amount != 0 && closing.amount.isTooExactForChance
                else { continue }
                return BalanceTrail(rows.entries, from: opening, to: closing)
            }
        }
        return nil
    }
}
