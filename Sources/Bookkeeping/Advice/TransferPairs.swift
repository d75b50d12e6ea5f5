import Ledger

/// Money that left one account and reached another, such as a card paid from a bank, and is not marked as a transfer.
enum TransferPairs {
    private static let window = 5

    /// Rows of equal and opposite amounts in two accounts within five days. No row is in two pairs.
    static func find(in ledger: Ledger) -> [(out: Row, in: Row)] {
        let accounts = ledger.coded(.account)
        guard accounts.strings.count > 2 else { return [] }
        func isPlaced(_ row: Row) -> Bool {
            accounts.codes[row] != 0 && ledger.days[row] != .undated
        }
        let expenses = ledger.rows(of: .expense)
        let received = (ledger.rows(of: .income) + expenses.filter { ledger.amounts[$0] < 0 })
            .filter(isPlaced)
            .sorted()
        let sought = Set(received.map { abs(ledger.amounts[$0]) })
        let paid = Dictionary(
            grouping: expenses.filter { sought.contains(ledger.amounts[$0]) && isPlaced($0) }
        ) {
            ledger.amounts[$0]
        }
        var taken: Set<Row> = []
        return received.compactMap { row in
            let day = ledger.days[row]
            let near = ledger.narrow(
                paid[abs(ledger.amounts[row])] ?? [],
                to: Period(first: day - window, last: day + window))
            let match = near.filter {
                accounts.codes[$0] != accounts.codes[row] && !taken.contains($0)
            }
            .min { abs(ledger.days[$0] - day) < abs(ledger.days[$1] - day) }
            guard let match, ledger.amounts[row] != 0 else { return nil }
            taken.insert(match)
            return (match, row)
        }
    }
}
