import Ledger

/// Every row with its meaning settled, ready for reports, and what was decided to get there.
package struct Books: Sendable {
    /// Every row has a kind. Spending and income are both positive, and a refund is negative.
    package let ledger: Ledger
    /// Each row's name before rules changed it, which is what a new rule would see.
    package let storedNames: CodedColumn
    /// Each row's notes before rules changed them.
    package let storedNotes: CodedColumn
    /// The guesses that were made, for the user to check.
    package let remarks: [String]

    /// `stored` has the same rows as `ledger`, before any rule.
    init(ledger: Ledger, stored: Ledger, remarks: [String]) {
        self.ledger = ledger
        storedNames = stored.coded(.name)
        storedNotes = stored.coded(.notes)
        self.remarks = remarks
    }
}
