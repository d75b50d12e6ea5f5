import Ledger

/// The signs of a column of amounts. A source seldom says which sign it means for what, so the
/// majority tells, and a row against the majority is a reversal.
extension [DecimalNumber?] {
    var hasNegatives: Bool { contains { $0.sign < 0 } }

    var isMostlyNegative: Bool { isMostlyNegative { _ in true } }

    /// Whether more of the rows that count are negative than are positive.
    func isMostlyNegative(among counts: (_ row: Int) -> Bool) -> Bool {
        var balance = 0
        for row in indices where counts(row) { balance += self[row].sign }
        return balance < 0
    }

    mutating func negate(where flips: (_ row: Int) -> Bool = { _ in true }) {
        for row in indices where flips(row) { self[row] = self[row]?.negated }
    }
}
