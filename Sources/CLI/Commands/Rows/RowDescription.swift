import Ledger
import Readers
import Support

/// A row of the store in words, safe for a terminal.
struct RowDescription {
    private let row: StoredRow
    private let id: Int
    private let receipt: String?

    init(of row: StoredRow, id: Int, receipt: String? = nil) {
        self.receipt = receipt
        self.row = row
        self.id = id
    }

    /// "42: 2025-03-05 4.50 USD Bakery, Food, #trip".
    var summary: String {
        let business = row.isBusiness ? "business" : nil
        let fields = [row.name, row.category, row.notes, row.account, business, unusualKind]
        let details = fields.compactMap(\.self) + row.tags.map { "#" + $0 }
        let detailsText = details.joined(separator: ", ").printable
        return "\(id): \(row.day.iso) \(shownAmount) \(row.currency.code) \(detailsText)"
    }

    /// A line to paste into a shell, which adds the same row again.
    var commandToAdd: String {
        let name = row.name ?? ""
        let operands = [shownAmount, name]
        // Only after `--` can a name that starts with a minus not be taken for a flag.
        let arguments = name.hasPrefix("-") ? flagWords + ["--"] + operands : operands + flagWords
        let words = ["expense-site", "add"] + arguments
        return words.map(\.shellQuoted).joined(separator: " ")
    }

    /// The amount as pages show it, where income is positive.
    private var shownAmount: String {
        row.currency.text(row.kind == .income ? -row.amount : row.amount)
    }

    private var unusualKind: String? { row.kind == .expense ? nil : row.kind?.rawValue }

    private var flagWords: [String] {
        let flags = RowFlags()
        var words: [String] = []
        func add(_ flag: some Flag, _ value: String?) {
            if let value { words += [flag.syntax.dashedName, value] }
        }
        add(flags.date, row.day.iso)
        add(CommonFlags().currency, row.currency.code)
        add(flags.category, row.category)
        add(flags.notes, row.notes)
        add(flags.account, row.account)
        add(flags.kind, unusualKind)
        add(flags.receipt, receipt)
        for tag in row.tags { add(flags.tags, tag) }
        if row.isBusiness { words.append(flags.business.syntax.dashedName) }
        return words
    }
}
