import Ledger
import Readers

extension Store {
    /// Gives a row these fields as the bank has them, except those that were set by hand. A row that
    /// was deleted stays so.
    func follow(_ bank: StoredRow, inRow id: Int, fields: Set<Field>) throws {
        guard try holdsRow(id) else { return }
        var row = try row(id)
        let free = fields.subtracting(row.pinned)
        if free.contains(.date) { row.day = bank.day }
        if free.contains(.name) { row.name = bank.name }
        if free.contains(.notes) { row.notes = bank.notes }
        if free.contains(.account) { row.account = bank.account }
        if free.contains(.category) { row.category = bank.category }
        if free.contains(.tags) { row.tags = bank.tags }
        if free.contains(.kind) { row.kind = bank.kind }
        if free.contains(.amount) {
            let isCalledIncome = row.kind == .income && row.pinned.contains(.kind)
            row.amount = isCalledIncome ? -abs(bank.amount) : bank.amount
            row.currency = bank.currency
            row.original = bank.original
        }
        try update(id, to: row)
    }
}
