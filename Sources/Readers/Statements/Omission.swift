/// A line of a statement that is no transaction, or not yet one.
package struct Omission: Sendable {
    package enum Reason: String, Sendable {
        case pending
        case failed = "declined or cancelled"
        case neutral = "marked as neither money in nor out"
        case corrected = "corrected by the bank"
        case balance = "a balance"
        case total = "a total or balance"
        case text = "not a transaction"
        case noAmount = "no amount"
        case investment = "an investment"
        case aboveTable = "above the table"
        case otherTable = "in another table, with other columns"
        case outsideBalance = "not counted in the statement's balance"
        case outsidePeriod = "outside --period"

        /// Whether a file that has only such lines was not understood.
        var mayHideRows: Bool {
            [.noAmount, .investment, .aboveTable, .otherTable].contains(self)
        }
    }

    package let line: Int
    package let reason: Reason
}
