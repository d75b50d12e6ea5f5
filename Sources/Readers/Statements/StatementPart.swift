import Ledger

/// What a statement says of one account in one currency. Most files have one part.
package struct StatementPart: Sendable {
    /// How the rows compare with the bank's own figures.
    package enum Proof: Equatable, Sendable {
        case matchesBalances
        case matchesTotals
        /// The bank's figures come to `difference` more than the rows, first on this line.
        case differs(by: Int, fromLine: Int)
        /// The file has no two figures to hold the rows against.
        case unchecked
    }

    /// As the store names it.
    package internal(set) var account = ""
    /// What the file calls the account, if anything: its number or its name.
    package internal(set) var identifier: String?
    package let currency: Currency
    package internal(set) var type: AccountType?
    /// The days of booking that the file covers. Nil if it has neither a row nor a balance.
    package internal(set) var days: ClosedRange<Day>?
    /// In the bank's order.
    package internal(set) var balances: [StatedBalance] = []
    package internal(set) var proof = Proof.unchecked
}

/// A balance that a statement gives. Here, as the holder sees it, money in is positive and debt is
/// negative.
package struct StatedBalance: Equatable, Sendable {
    package let day: Day
    package let amount: Int
    /// The sum of the statement's own rows that come before it.
    package let rowsSum: Int
    /// Whether it stands before the rows of its day, and not after them.
    package let isOpening: Bool

    package init(day: Day, amount: Int, rowsSum: Int, isOpening: Bool) {
        self.day = day
        self.amount = amount
        self.rowsSum = rowsSum
        self.isOpening = isOpening
    }

    /// The balance before the statement's first row, which is the same wherever the rows add up.
    package var start: Int { amount - rowsSum }
}
