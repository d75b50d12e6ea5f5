import Ledger

/// Copilot writes spending as positive, and has a type for income and for transfers.
struct Copilot: AppExport {
    static let name = "Copilot"
    static let headings = ["parentcategory", "excluded", "accountmask", "type"]
    static let roles: [ColumnRole: [String]] = [
        .name: ["name", "description"], .notes: ["note"], .amount: ["amount"],
        .account: ["account"],
        .category: ["parentcategory"], .subcategory: ["category"],
    ]
    static let spending: ReadingOptions.Sign? = .positive

    init(rows: [AppRow]) {}

    func entries(for row: AppRow) -> [AppEntry] {
        var entry = AppEntry()
        switch row["type"].lowercased() {
        case "internal transfer": entry.set(.transfer)
        case "income": entry.set(.income)
        case "regular": entry.set(.expense)
        default: break
        }
        return [entry]
    }
}
