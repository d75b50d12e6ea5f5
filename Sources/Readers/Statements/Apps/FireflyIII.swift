import Ledger

/// Firefly III writes each row as going from a source to a destination, and its type says which of
/// the two is the owner's. Signs differ between its versions, so they are not trusted.
struct FireflyIII: AppExport {
    static let name = "Firefly III"
    static let headings = ["sourcename", "destinationname", "type", "currencycode", "description"]
    static let roles: [ColumnRole: [String]] = [
        .date: ["date"], .amount: ["amount"], .currency: ["currencycode"],
        .name: ["destinationname"],
        .notes: ["description"], .category: ["category"],
    ]
    static let spending: ReadingOptions.Sign? = .negative

    /// What it calls the other party where there is none.
    private static let nobody = ["Cash account", "(cash)", "(no name)"]

    /// The accounts that have rows other than transfers into them.
    private let activeAccounts: Set<String>

    init(rows: [AppRow]) {
        activeAccounts = Set(rows.map { $0[Self.isMoneyIn($0) ? "destinationname" : "sourcename"] })
    }

    /// A transfer is one row. It gets its other half if the file has that account too.
    func entries(for row: AppRow) -> [AppEntry] {
        let entry = entry(for: row, isMoneyIn: Self.isMoneyIn(row))
        guard row["type"] == "Transfer", activeAccounts.contains(row["destinationname"]) else {
            return [entry]
        }
        var arrival = self.entry(for: row, isMoneyIn: true)
        if row["foreignamount"].hasNonzeroDigit, !row["foreigncurrencycode"].isEmpty {
            arrival.cells[.amount] = Self.unsigned(row["foreignamount"])
            arrival.cells[.currency] = row["foreigncurrencycode"]
        }
        return [entry, arrival]
    }

    private func entry(for row: AppRow, isMoneyIn: Bool) -> AppEntry {
        let (own, other) =
            isMoneyIn ? ("destinationname", "sourcename") : ("sourcename", "destinationname")
        var entry = AppEntry(isOpeningBalance: row["type"] == "Opening balance")
        entry.cells = [
            .amount: (isMoneyIn ? "" : "-") + Self.unsigned(row["amount"]),
            .account: row[own],
            .name: Self.nobody.contains(row[other]) ? "" : row[other],
        ]
        if ["Transfer", "Reconciliation"].contains(row["type"]) { entry.set(.transfer) }
        return entry
    }

    /// An opening balance or a reconciliation comes from an account that Firefly III makes for it,
    /// or goes to one.
    private static func isMoneyIn(_ row: AppRow) -> Bool {
        switch row["type"] {
        case "Deposit": return true
        case "Withdrawal", "Transfer": return false
        default:
            let source = (row["sourcetype"] + " " + row["sourcename"]).lowercased()
            return row["sourcename"].isEmpty || source.contains("initial balance")
                || source.contains("reconciliation")
        }
    }

    private static func unsigned(_ amount: String) -> String { String(amount.trimmingPrefix("-")) }
}
