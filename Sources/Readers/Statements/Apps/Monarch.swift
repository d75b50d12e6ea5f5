import Ledger

/// Monarch marks a transfer, and a correction of the balance, only by its category.
struct Monarch: AppExport {
    static let name = "Monarch"
    static let headings = ["merchant", "originalstatement", "category", "account"]
    static let roles: [ColumnRole: [String]] = [
        .name: ["merchant"], .notes: ["notes"], .amount: ["amount"], .account: ["account"],
        .category: ["category"],
    ]
    static let spending: ReadingOptions.Sign? = .negative

    init(rows: [AppRow]) {}

    func entries(for row: AppRow) -> [AppEntry] {
        var entry = AppEntry()
        if ["Transfer", "Credit Card Payment", "Balance Adjustments"].contains(row["category"]) {
            entry.set(.transfer)
        }
        return [entry]
    }
}
