import Ledger

/// Money that left one account and reached another, such as a card paid from a bank, and is not
/// marked as a transfer.
///
/// The two rows have the same amount, lie in different accounts, and are at most five days apart,
/// which covers a weekend and a holiday. Each receipt, oldest first, takes the nearest payment that
/// is still free.
struct TransferPair: Equatable {
    private static let windowInDays = 5

    let sent: Row
    /// Income, or what was taken for a refund.
    let received: Row

    /// The pairs in the order of their receipts. No row is in two of them.
    static func all(in ledger: Ledger) -> [TransferPair] {
        let accounts = ledger.coded(.account)
        guard accounts.strings.textCodes.count > 1 else { return [] }
        let amounts = ledger.amounts
        let days = ledger.days
        func canBePaired(_ row: Row) -> Bool {
            amounts[row] != 0 && accounts.codes[row] != 0 && days[row] != .undated
        }

        let expenses = ledger.rows(of: .expense)
        let moneyIn = ledger.rows(of: .income) + expenses.filter { amounts[$0] < 0 }
        let receipts = moneyIn.filter(canBePaired).sorted()
        let soughtAmounts = Set(receipts.map { abs(amounts[$0]) })
        let payments = expenses.filter { soughtAmounts.contains(amounts[$0]) && canBePaired($0) }
        let paymentsByAmount = Dictionary(grouping: payments) { amounts[$0] }

        var pairs: [TransferPair] = []
        var taken: Set<Row> = []
        for receipt in receipts {
            guard let sameAmount = paymentsByAmount[abs(amounts[receipt])] else { continue }
            let day = days[receipt]
            let window = Period(first: day - windowInDays, last: day + windowInDays)
            let free = ledger.narrow(sameAmount, to: window).filter { payment in
                accounts.codes[payment] != accounts.codes[receipt] && !taken.contains(payment)
            }
            guard let payment = nearest(to: day, among: free, in: ledger) else { continue }
            taken.insert(payment)
            pairs.append(TransferPair(sent: payment, received: receipt))
        }
        return pairs
    }

    /// Of two rows as near, the older.
    private static func nearest(to day: Day, among rows: [Row], in ledger: Ledger) -> Row? {
        func distance(_ row: Row) -> Int { abs(ledger.days[row] - day) }
        return rows.min { distance($0) < distance($1) }
    }
}
