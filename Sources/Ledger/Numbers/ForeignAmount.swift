/// What was paid for a row, in another currency than the one that it is counted in.
package struct ForeignAmount: Equatable, Sendable {
    package let minorUnits: Int
    package let currency: Currency

    package init(_ minorUnits: Int, in currency: Currency) {
        self.minorUnits = minorUnits
        self.currency = currency
    }
}
