/// Takes the reading of one account's rows that meets the bank's own figures, and says how well it
/// does.
struct AccountProof {
    let trail: BalanceTrail
    let proof: StatementPart.Proof
    let addsFees: Bool
    /// The rows that turned out to be none, by their positions in the table.
    private(set) var leftOut: [Int: Omission.Reason] = [:]

    /// For a format that says which figures are balances.
    init(exactly rows: AccountRows) {
        trail = FigureTrail(rows: rows).exact
        proof = trail.proof
        addsFees = false
    }

    /// For a table. `openingRows` are known to be balances, and `summaryRows` finds any others.
    init(
        weighing given: AccountRows, openingRows: Set<Int>,
        summaryRows: (AccountRows) -> [Int: StatedFigure.Kind]
    ) {
        var rows = given
        var running = RunningTrail.best(of: rows)
        var kinds: [Int: StatedFigure.Kind] = [:]
        for entry in rows.entries where openingRows.contains(entry.index) {
            kinds[entry.index] = .opening
        }
        // Rows that each move the running balance are all real.
        let isSettled =
            running?.trail.addsUp == true && rows.entries.allSatisfy { $0.balance != nil }
        if kinds.isEmpty, !isSettled, !FigureTrail(rows: rows).likeliest.addsUp {
            kinds = summaryRows(rows)
        }
        if !kinds.isEmpty {
            rows.turnIntoFigures(kinds)
            leftOut = kinds.mapValues { $0 == .total ? .total : .balance }
            running = RunningTrail.best(of: rows)
        }

        let figures = FigureTrail(rows: rows)
        trail = running?.trail ?? figures.likeliest
        proof = trail.proof == .unchecked ? figures.proofByTotals ?? .unchecked : trail.proof
        addsFees = running?.addsFees ?? false
        for entry in running?.pending ?? [] { leftOut[entry.index] = .pending }
    }
}

extension AccountRows {
    fileprivate mutating func turnIntoFigures(_ kinds: [Int: StatedFigure.Kind]) {
        for entry in entries {
            guard let kind = kinds[entry.index] else { continue }
            figures.append(
                Figure(
                    kind: kind, line: entry.line, amount: entry.amount, day: entry.day,
                    rowsAbove: entry.index))
        }
        entries.removeAll { kinds[$0.index] != nil }
        figures.sort { $0.line < $1.line }
    }
}
