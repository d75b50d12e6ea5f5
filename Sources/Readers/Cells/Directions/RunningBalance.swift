import Ledger

/// Tests whether a column of balances moves by a column of amounts, whatever their signs.
enum RunningBalance {
    /// Enough decimals for every currency.
    private static let scale = 3
    /// A few changes may go unexplained, such as those across a row that was left out.
    private static let percentageToExplain = 80

    /// The balance's changes that the amounts explain. Nil unless those are nearly all of them.
    static func changes(of balances: [DecimalNumber?], by amounts: [DecimalNumber?]) -> [Int]? {
        let totals = balances.map { $0?.rounded(toScale: scale) }
        let sizes = amounts.map { $0?.rounded(toScale: scale)?.magnitude }
        var changeCount = 0
        var ifOldestFirst: [Int] = []
        var ifNewestFirst: [Int] = []
        for row in totals.indices.dropFirst() {
            guard let total = totals[row], let above = totals[row - 1] else { continue }
            let change = total - above
            changeCount += 1
            if sizes[row] == change.magnitude { ifOldestFirst.append(change) }
            if sizes[row - 1] == change.magnitude { ifNewestFirst.append(change) }
        }
        // The order that explains more of the changes is the true one.
        let explained = ifNewestFirst.count > ifOldestFirst.count ? ifNewestFirst : ifOldestFirst
        guard changeCount > 0, explained.count * 100 >= changeCount * percentageToExplain else {
            return nil
        }
        return explained
    }
}
