import Ledger
import Readers

/// A row as one download held it. A row of the store has one of these from each download that it
/// was in.
struct BankRow {
    /// That of the store's row. A row that is being imported has none yet.
    var id = 0
    /// Whether the store's row has its amount from this one.
    var isShown = true
    /// False once the store's row was removed with SQL, after which an import brings it back.
    var isStored = true
    /// `Day.undated` for a row that was deleted from a store of format 1.
    let day: Day
    let bookingDay: Day
    /// Money out is positive.
    let amount: Int
    let name: String?
    let notes: String?
    let key: StatementKey
    /// A fingerprint of its cells, which no reading changes. Nil for a row from format 1.
    let cellsKey: Int?
    let reference: String?
    let corrects: String?
    let isWithdrawal: Bool

    /// What it adds to the account's balance.
    var movement: Int { isWithdrawal ? 0 : -amount }
}

extension BankRow {
    init(_ row: borrowing StoredRow) {
        let source = row.source
        self.init(
            day: row.day, bookingDay: source.bookingDay ?? row.day, amount: row.amount,
            name: row.name, notes: row.notes,
            key: StatementKey(of: row),
            cellsKey: Int(truncatingIfNeeded: source.cells.stableHash),
            reference: source.reference, corrects: source.corrects,
            isWithdrawal: source.isWithdrawal)
    }
}
