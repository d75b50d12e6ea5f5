import Ledger

/// What a table's running balance says about the way that its amounts go.
struct BalanceTestimony {
    private let table: RawTable
    private let balances: [Int?]
    private let amounts: [Int?]
    private let running: RunningBalance
    private let fit: RunningBalance.Fit

    /// Nil unless the table has a balance that its amounts move.
    init?(
        of table: RawTable, on numbers: [DecimalNumber?], mark: ReadingOptions.DecimalMark?,
        times: [LocalTime]?
    ) {
        guard let column = table.balanceColumns.first else { return nil }
        self.table = table
        balances = column.thousandths(mark: mark)
        amounts = numbers.map { $0?.rounded(toScale: RunningBalance.scale) }
        running = RunningBalance(balances, groups: table.accountGroups)
        // Read in the wrong order, a few equal amounts would seem to go the other way.
        if let first = times?.first?.day, let last = times?.last?.day, first != last {
            fit = running.fit(of: amounts, isNewestFirst: first > last)
        } else {
            fit = running.fit(of: amounts)
            let reversed = running.fit(of: amounts, isNewestFirst: !fit.isNewestFirst)
            guard reversed.explained < fit.explained || reversed.followsSigns == fit.followsSigns
            else { return nil }
        }
        guard fit.isConvincing else { return nil }
    }

    /// The sign of spending, if the balance is what the holder owns. A card may state its debt.
    var sign: ReadingOptions.Sign? { fit.followsSigns.map { $0 ? .negative : .positive } }

    /// Nobody writes a debt as negative and then counts it upwards, so this is no such card.
    var isOverdrawn: Bool { balances.allSatisfy { ($0 ?? 0) <= 0 } }

    /// Whether no amount has a sign and yet they move the balance both ways.
    var showsMissingSigns: Bool {
        fit.withSign > 0 && fit.againstSign > 0 && amounts.allSatisfy { ($0 ?? 0) >= 0 }
    }

    /// The way of every row. Nil if that of any stays open.
    ///
    /// The oldest row has no balance before it. It is money in if it opens the account, and
    /// otherwise goes as the rows do that share a word for the direction, or its name.
    var marks: DirectionMarks? {
        var directions = running.directions(of: amounts, isNewestFirst: fit.isNewestFirst)
        let open = directions.indices.filter { directions[$0] == nil && (amounts[$0] ?? 0) != 0 }
        let guides = open.isEmpty ? [] : guides(to: directions)
        for row in open {
            let guided = guides.lazy.compactMap { $0[row] }.first
            guard let direction = guided ?? (balances[row] == amounts[row] ? .moneyIn : nil) else {
                return nil
            }
            directions[row] = direction
        }
        return DirectionMarks(directions)
    }

    /// For each column in which every text always goes one way, the way of each row's text.
    private func guides(to directions: [MoneyDirection?]) -> [[MoneyDirection?]] {
        table.columns.compactMap { column in
            let texts = column.texts
            var meanings: [Code: MoneyDirection] = [:]
            for (code, direction) in zip(texts.codes, directions) {
                guard let direction else { continue }
                if meanings.updateValue(direction, forKey: code) == direction.opposite {
                    return nil
                }
            }
            let isWord = texts.strings.map { $0.map { !$0.isAmount && !$0.isDate } ?? false }
            return texts.codes.map { isWord[$0] ? meanings[$0] : nil }
        }
    }
}
