import Ledger

/// Tests whether a column of balances moves by a column of amounts.
enum RunningBalance {
    /// The balance's changes that the amounts explain. Nil unless those are nearly all of them.
    static func changes(of balances: [DecimalNumber?], by amounts: [DecimalNumber?]) -> [Int]? {
        let totals = balances.map { $0?.rounded(toScale: 3) }
        let steps = amounts.map { $0?.rounded(toScale: 3)?.magnitude }
        let moves = totals.indices.dropFirst().compactMap { row in
            totals[row].flatMap { now in totals[row - 1].map { (row: row, change: now - $0) } }
        }
        // The rows may run either way in time, and the order that explains more of the changes is the true one.
        let readings = [0, 1].map { back in
            moves.filter { steps[$0.row - back] == $0.change.magnitude }
        }
        let explained = readings.max { $0.count < $1.count } ?? []
        return !moves.isEmpty && explained.count * 10 >= moves.count * 8
            ? explained.map(\.change) : nil
    }
}
