import Ledger

/// A row as the product's own store keeps it: as it was imported or typed, before any rule or
/// conversion.
package struct StoredRow: Sendable {
    /// A cell of a statement's column that has no role.
    package struct Extra: Sendable {
        package let field: String
        package let value: String

        package init(field: String, value: String) {
            self.field = field
            self.value = value
        }
    }

    package var day: Day
    /// Minor units of `currency`. Money out is positive, so income is negative here.
    package var amount: Int
    package var currency: Currency
    /// What was paid, where the bank billed it in another currency.
    package var original: ForeignAmount?
    package var name: String?
    package var category: String?
    package var notes: String?
    package var isBusiness = false
    package var account: String?
    package var tags: [String] = []
    /// Nil leaves it to the rules and the sign.
    package var kind: Kind?
    /// A statement's other columns.
    package var extras: [Extra] = []
    /// The fields that were set by hand, which rules leave alone.
    package var pinned: Set<Field> = []
    /// Whether the row came from a statement, whose sign says which way the money really went.
    package var isImported = false
    /// Set while the row is on its way from a statement into the store.
    package var source = RowSource()

    package init(day: Day, amount: Int, currency: Currency, name: String?) {
        self.day = day
        self.amount = amount
        self.currency = currency
        self.name = name
    }
}
