import Ledger

/// Tests a reading of a PDF against the figures that it prints.
struct PDFProof {
    enum Verdict {
        /// From this balance, the rows lead through every other to the last.
        case balances(start: Int)
        case totals
        /// What the figures come to more than the rows, and the line where that shows.
        case fails(by: Int128, line: Int)
        /// There is nothing to hold the rows against.
        case untested

        var isProven: Bool {
            switch self {
            case .balances, .totals: true
            case .fails, .untested: false
            }
        }
    }

    private let table: PrintedTable
    private let figures: [PrintedFigure]
    private let isDebt: Bool
    private let expectedRows: [Int]
    private let openings: [PrintedFigure]
    private let closings: [PrintedFigure]
    private let allBalances: Set<Int>

    init(of table: PrintedTable, figures: [PrintedFigure], expectedRows: [Int], isDebt: Bool) {
        self.table = table
        self.figures = figures
        self.isDebt = isDebt
        self.expectedRows = expectedRows
        allBalances = Set(figures.map { $0.amount.balance(isDebt: isDebt) })

        // Where no label is known, the balances are the figures on either side of the rows.
        let lines = expectedRows.map { table.rows[$0].line }
        let above = figures.filter { $0.line < lines.first ?? 0 }.suffix(1).filter(\.isExact)
        let below = figures.filter { $0.line > lines.last ?? 0 }.prefix(4).filter(\.isExact)
        let balances = figures.filter { $0.kind == .balance }
        let opening = figures.filter { $0.kind == .opening }
        let closing = figures.filter { $0.kind == .closing }
        let totals =
            opening.isEmpty ? [] : figures.filter { $0.kind == .total && $0.line > lines.last ?? 0 }
        openings =
            [opening, Array(balances.dropLast(closing.isEmpty ? 1 : 0)), above].first {
                !$0.isEmpty
            } ?? []
        closings =
            [closing, balances.dropFirst(opening.isEmpty ? 1 : 0) + totals, below].first {
                !$0.isEmpty
            } ?? []
    }

    /// The balances that the rows may start from.
    var starts: [Int] { Array(Set(openings.map(value))).sorted() }

    private func value(of figure: PrintedFigure) -> Int { figure.amount.balance(isDebt: isDebt) }

    func verdict(on reading: PDFReading) -> Verdict {
        guard !reading.items.isEmpty else { return .untested }
        if reading.items.contains(where: { $0.balance != nil }) {
            let oldestFirst = verdict(onRunning: reading.items, of: reading)
            let newestFirst = verdict(onRunning: reading.items.reversed(), of: reading)
            return newestFirst.isProven && !oldestFirst.isProven ? newestFirst : oldestFirst
        }
        let between = verdictBetweenBalances(on: reading)
        let hasLabelledBalances =
            openings.contains(where: \.kind.isBalance) && closings.contains(where: \.kind.isBalance)
        return !between.isProven && !hasLabelledBalances && matchesTotals(reading)
            ? .totals : between
    }

    private func verdictBetweenBalances(on reading: PDFReading) -> Verdict {
        let net = reading.net
        var nearest = Verdict.untested
        var smallest = Int128.max
        for opening in openings {
            for closing in closings
            where closing.line != opening.line || closing.amount.words != opening.amount.words {
                let difference = Int128(value(of: closing)) - Int128(value(of: opening)) - net
                let areLabelled = opening.kind == .opening && closing.kind == .closing
                if difference == 0, net != 0 || areLabelled {
                    return .balances(start: value(of: opening))
                }
                guard opening.kind.isBalance, difference != 0, abs(difference) < smallest else {
                    continue
                }
                smallest = abs(difference)
                nearest = .fails(by: difference, line: closing.line)
            }
        }
        return nearest
    }

    /// Steps that add up do not show a row missing at either end, so labelled balances must be met
    /// too. Without those, the reading must take every row.
    private func verdict(onRunning items: [PDFReading.Item], of reading: PDFReading) -> Verdict {
        var start: Int128?
        var sum: Int128 = 0
        for item in items {
            sum += Int128(item.amount)
            guard let balance = item.balance.map({ Int128($0) }) else { continue }
            if let start, start + sum != balance {
                return .fails(by: balance - start - sum, line: table.rows[item.row].line)
            }
            start = balance - sum
        }
        guard let start = start.flatMap(Int.init(exactly:)),
            let end = Int(exactly: Int128(start) + sum)
        else { return .untested }
        // A balance that is carried to the next page is no end, if one is named as that.
        let ends = closings.filter { $0.kind == .closing }.map(value)
        let statesStart = allBalances.contains(start)
        let statesEnd = ends.isEmpty ? allBalances.contains(end) : ends.contains(end)
        if !statesStart, let opening = openings.first(where: { $0.kind == .opening }) {
            return .fails(
                by: Int128(start) - Int128(value(of: opening)), line: table.rows[items[0].row].line)
        }
        if !statesEnd, let closing = closings.last(where: { $0.kind == .closing }) {
            return .fails(by: Int128(value(of: closing)) - Int128(end), line: closing.line)
        }
        let hasSteps = items.count { $0.balance != nil } > 1 && items.last?.balance != nil
        let provesOldest = statesStart || isLikeAnother(items[0], in: items.dropFirst())
        return statesStart && statesEnd || hasSteps && provesOldest && takesEveryRow(reading)
            ? .balances(start: start) : .untested
    }

    /// With no balance before it, a row's way is proved only by a sign, a heading or another row in
    /// its column.
    private func isLikeAnother(_ item: PDFReading.Item, in others: ArraySlice<PDFReading.Item>)
        -> Bool
    {
        func amount(of item: PDFReading.Item) -> PrintedAmount {
            table.rows[item.row].amounts[item.amountIndex]
        }
        if others.contains(where: { amount(of: $0).span.overlap(with: amount(of: item).span) > 0 })
        {
            return true
        }
        let headed = table.rows[item.row].headedWays[item.amountIndex]
        return headed.map { ($0 == .moneyIn) == (item.amount > 0) }
            ?? others.allSatisfy { $0.amount.signum() != item.amount.signum() }
    }

    private func matchesTotals(_ reading: PDFReading) -> Bool {
        let stated = Set(figures.filter { $0.kind != .unlabelled }.map { Int128($0.amount.size) })
        let sides = [reading.moneyOut, reading.net + reading.moneyOut].filter { $0 != 0 }
        let isSigned = reading.items.contains {
            table.rows[$0.row].amounts[$0.amountIndex].sign != .none
        }
        let matches =
            sides.allSatisfy(stated.contains)
            || isSigned && reading.net != 0 && stated.contains(abs(reading.net))
        return matches && reading.items.count > 1 && takesEveryRow(reading)
    }

    private func takesEveryRow(_ reading: PDFReading) -> Bool {
        Set(reading.items.map(\.row)).isSuperset(of: expectedRows)
    }
}

extension PrintedFigure {
    fileprivate var isExact: Bool { amount.size.isTooExactForChance }
}
