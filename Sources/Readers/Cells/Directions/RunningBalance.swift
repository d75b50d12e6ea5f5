import Ledger

/// A column of balances, against which a reading of the amounts can be tested. All numbers here are
/// thousandths, which serve every currency.
struct RunningBalance {
    /// How the amounts explain the steps from one balance to the next.
    struct Fit {
        /// A few steps may go unexplained, such as those across a row that was left out.
        private static let percentageToExplain = 70

        /// The steps in which the balance moved by the amount as it is signed.
        var withSign = 0
        /// The steps in which it moved as far the other way.
        var againstSign = 0
        var unexplained = 0
        var isNewestFirst = false

        var explained: Int { withSign + againstSign }
        var isConvincing: Bool { isMost(explained) }

        /// Whether the balance goes with the amounts' signs, or against them. Nil if neither holds.
        var followsSigns: Bool? {
            if isMost(withSign), againstSign == 0 || withSign > 4 * againstSign { return true }
            if isMost(againstSign), withSign == 0 || againstSign > 4 * withSign { return false }
            return nil
        }

        private func isMost(_ count: Int) -> Bool {
            count > 0 && count * 100 >= (explained + unexplained) * Self.percentageToExplain
        }
    }

    static let scale = 3

    private let balances: [Int?]
    /// Rows with different numbers here are of different accounts or currencies.
    private let groups: [Int]?

    init(_ balances: [Int?], groups: [Int]? = nil) {
        self.balances = balances
        self.groups = groups
    }

    /// The fit in the order of rows that explains more.
    func fit(of amounts: [Int?]) -> Fit {
        let oldestFirst = fit(of: amounts, isNewestFirst: false)
        let newestFirst = fit(of: amounts, isNewestFirst: true)
        return newestFirst.explained > oldestFirst.explained ? newestFirst : oldestFirst
    }

    func fit(of amounts: [Int?], isNewestFirst: Bool) -> Fit {
        var fit = Fit(isNewestFirst: isNewestFirst)
        forEachStep(by: amounts, isNewestFirst: isNewestFirst) { _, change, sum in
            if change == 0, sum == 0 { return }
            if change == sum {
                fit.withSign += 1
            } else if change == -sum {
                fit.againstSign += 1
            } else {
                fit.unexplained += 1
            }
        }
        return fit
    }

    /// Which way each row went, where the balance moved by just its amount.
    func directions(of amounts: [Int?], isNewestFirst: Bool) -> [MoneyDirection?] {
        var directions = [MoneyDirection?](repeating: nil, count: amounts.count)
        forEachStep(by: amounts, isNewestFirst: isNewestFirst) { row, change, _ in
            guard let amount = amounts[row], amount != 0, abs(change) == abs(Int128(amount)) else {
                return
            }
            directions[row] = change < 0 ? .moneyOut : .moneyIn
        }
        return directions
    }

    /// Gives each row that has a balance the change since the one before it, and the sum of the
    /// amounts since then. Some banks state a balance only once a day.
    private func forEachStep(
        by amounts: [Int?], isNewestFirst: Bool,
        _ handle: (_ row: Int, _ change: Int128, _ sum: Int128) -> Void
    ) {
        var lastBalances: [Int: Int] = [:]
        var sums: [Int: Int128] = [:]
        for position in balances.indices {
            let row = isNewestFirst ? balances.count - 1 - position : position
            let group = groups?[row] ?? 0
            sums[group, default: 0] += Int128(amounts[row] ?? 0)
            guard let balance = balances[row] else { continue }
            let sum = sums.removeValue(forKey: group) ?? 0
            if let last = lastBalances.updateValue(balance, forKey: group) {
                handle(row, Int128(balance - last), sum)
            }
        }
    }
}

extension RawColumn {
    /// Each cell in thousandths, for weighing evidence: one that cannot be read is nil, and `DR`
    /// beside a number is a minus.
    func thousandths(mark given: ReadingOptions.DecimalMark? = nil) -> [Int?] {
        let texts = texts
        let mark = given ?? AmountColumn.provenMark(in: self)
        return texts.perRow { text in
            text.flatMap { WrittenAmount($0.utf8)?.balance(mark) }?.rounded(
                toScale: RunningBalance.scale)
        }
    }
}
