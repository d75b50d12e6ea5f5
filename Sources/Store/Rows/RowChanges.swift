import Ledger
import Readers
import Support

/// What the owner sets on a row by hand. Nil leaves a field alone, and blank text clears it.
///
/// Each field that is set is also pinned, so that no rule changes it again.
package struct RowChanges: Equatable, Sendable {
    package var day: Day?
    /// As it was typed, and as pages show it: income is positive.
    package var amount: String?
    /// The currency of `amount`. Without one, it changes nothing.
    package var currency: Currency?
    package var name: String?
    package var category: String?
    package var notes: String?
    package var account: String?
    package var isBusiness: Bool?
    /// These replace the row's. One text may hold several, between commas.
    package var tags: [String]?
    package var kind: Kind?

    package init() {}

    /// Whether these would leave any row as it is.
    package var isEmpty: Bool {
        var withoutCurrency = self
        withoutCurrency.currency = nil
        return withoutCurrency == RowChanges()
    }

    /// A new row: an expense on `today` in `usualCurrency`, unless these say otherwise.
    /// Throws if the amount cannot be read.
    package func newRow(
        named name: String, today: Day, usualCurrency: Currency
    ) throws -> StoredRow {
        var blank = StoredRow(day: today, amount: 0, currency: usualCurrency, name: name.normalized)
        blank.kind = .expense
        var row = try applied(to: blank)
        // Every row has an amount and a date, so giving them corrects nothing.
        row.pinned.subtract([.amount, .date])
        row.pinned.insert(.name)
        return row
    }

    /// Throws if the amount cannot be read, or does not fit the currency.
    package func applied(to original: StoredRow) throws -> StoredRow {
        var row = original
        setDetails(of: &row)
        if let amount {
            try setAmount(TypedAmount(amount), of: &row)
        } else if Self.signTurns(from: original, to: row.kind) {
            row.amount = -row.amount
        }
        return row
    }

    private func setDetails(of row: inout StoredRow) {
        func set<Value>(
            _ field: Field, _ property: WritableKeyPath<StoredRow, Value>, to value: Value
        ) {
            row[keyPath: property] = value
            row.pinned.insert(field)
        }
        if let day { set(.date, \.day, to: day) }
        if let name { set(.name, \.name, to: Self.cleaned(name)) }
        if let category { set(.category, \.category, to: Self.cleaned(category)) }
        if let notes { set(.notes, \.notes, to: Self.cleaned(notes)) }
        if let account { set(.account, \.account, to: Self.cleaned(account)) }
        if let isBusiness { set(.isBusiness, \.isBusiness, to: isBusiness) }
        if let tags { set(.tags, \.tags, to: Self.singleTags(in: tags)) }
        if let kind { set(.kind, \.kind, to: kind) }
    }

    private func setAmount(_ typed: TypedAmount, of row: inout StoredRow) throws {
        row.currency = currency ?? typed.currency ?? row.currency
        let units = try typed.minorUnits(of: row.currency)
        if Self.staysMoneyIn(row) {
            row.amount = -abs(units)
        } else if row.kind == .income {
            row.amount = -units
        } else {
            row.amount = units
        }
        row.original = nil
        row.pinned.insert(.amount)
    }

    /// Imported money in may show as income, which is positive, or as a refund, which is negative.
    /// So the sign that was typed says nothing, and it stays money in either way.
    private static func staysMoneyIn(_ row: StoredRow) -> Bool {
        guard row.amount < 0 else { return false }
        let isBanksRefund = row.isImported && row.kind == .expense && !row.pinned.contains(.kind)
        return row.kind == nil || isBanksRefund
    }

    /// Income is stored as negative and shown as positive. When only its kind is corrected, a row
    /// keeps the amount that it shows, except that what a bank paid in never becomes money out.
    private static func signTurns(from row: StoredRow, to kind: Kind?) -> Bool {
        let wasIncome = row.kind == .income
        if kind == .income { return !wasIncome && row.amount > 0 }
        return wasIncome && !row.isImported
    }

    private static func cleaned(_ text: String) -> String? {
        let trimmed = text.trimmed
        return trimmed.isEmpty ? nil : trimmed.normalized
    }

    private static func singleTags(in texts: [String]) -> [String] {
        let tags = texts.flatMap { CellWords.tags($0.normalized) }
        return tags.filter { !$0.isEmpty }
    }
}
