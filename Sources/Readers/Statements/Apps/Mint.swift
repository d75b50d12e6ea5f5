import Ledger

/// Mint marks a transfer only by its category, and parts labels with spaces.
struct Mint: AppExport {
    static let name = "Mint"
    static let headings = ["originaldescription", "transactiontype", "accountname", "category"]
    static let roles: [ColumnRole: [String]] = [
        .name: ["description"], .direction: ["transactiontype"], .account: ["accountname"],
        .category: ["category"],
    ]
    static let spending: ReadingOptions.Sign? = nil

    init(rows: [AppRow]) {}

    func entries(for row: AppRow) -> [AppEntry] {
        var entry = AppEntry()
        if ["Transfer", "Credit Card Payment"].contains(row["category"]) { entry.set(.transfer) }
        if row["labels"].contains(" ") {
            entry.cells[.tags] = row["labels"].replacing(" ", with: ",")
        }
        return [entry]
    }
}
