import Ledger

/// YNAB's register marks transfers and opening balances by their payees, and income by its group.
struct YNAB: AppExport {
    static let name = "YNAB"
    static let headings = ["account", "payee", "outflow", "inflow", "category"]
    static let roles: [ColumnRole: [String]] = [
        .name: ["payee"], .notes: ["memo"], .moneyOut: ["outflow"], .moneyIn: ["inflow"],
        .account: ["account"],
        .category: ["categorygroup", "mastercategory"], .subcategory: ["subcategory", "category"],
    ]
    static let spending: ReadingOptions.Sign? = nil

    init(rows: [AppRow]) {}

    func entries(for row: AppRow) -> [AppEntry] {
        var entry = AppEntry(isOpeningBalance: row["payee"] == "Starting Balance")
        let isIncome = ["Inflow", "Income"].contains(row["categorygroup"] + row["mastercategory"])
        if isIncome {
            // Its category is "Ready to Assign", which says nothing of the money.
            entry.cells = [.category: "", .subcategory: ""]
            entry.set(.income)
        } else if !row["category"].isEmpty {
            // With a category, even a transfer leaves the budget.
            entry.set(.expense)
        } else if row["payee"].hasPrefix("Transfer : ") {
            entry.set(.transfer)
        }
        return [entry]
    }
}
