import Ledger

/// One account's rows in one currency, in a few figures.
package struct AccountSummary: Sendable {
    /// Nil for the rows that name no account.
    package let name: String?
    package let currency: Currency
    package internal(set) var type = AccountType.cash
    package let rowCount: Int
    package let days: ClosedRange<Day>?
    /// The newest stated balance plus the rows after it. Debt is negative.
    package internal(set) var balance: Int?
    package internal(set) var gaps: [Gap] = []

    package init(name: String?, currency: Currency, rowCount: Int, days: ClosedRange<Day>?) {
        self.name = name
        self.currency = currency
        self.rowCount = rowCount
        self.days = days
    }
}
