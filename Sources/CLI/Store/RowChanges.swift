import Ledger
import Pages
import Readers
import Support

/// What the flags of `add` and `edit` set on a row.
struct RowChanges {
    private let invocation: Invocation
    private let amount: String?
    private let name: String?
    private let day: Day?
    private let kind: Kind?
    private let currency: Currency?

    init(_ invocation: Invocation, amount: String?, name: String?) throws {
        guard !invocation.has("business") || !invocation.has("no-business") else {
            throw UsageError("give --business or --no-business, not both")
        }
        self.invocation = invocation
        self.amount = amount
        self.name = name
        day = try invocation.text("date")?.day()
        kind = try invocation.value("kind") { try $0.choice("kind") }
        currency = try invocation.flagSettings().currency
        if amount == nil, currency != nil {
            invocation.log.warn(
                "the row keeps its currency", hint: "to change that, give --amount as well")
        }
    }

    /// An empty value clears its field. Each field that is set is pinned against rules.
    func apply(to row: inout StoredRow) throws {
        func set<Value>(
            _ field: Field, _ property: WritableKeyPath<StoredRow, Value>, to value: Value?
        ) {
            guard let value else { return }
            row[keyPath: property] = value
            row.pinned.insert(field)
        }
        func cleared(_ text: String?) -> String?? {
            text.map { $0.trimmed.isEmpty ? nil : $0.trimmed.normalized }
        }
        let wasIncome = row.kind == .income
        set(.date, \.day, to: day)
        set(.name, \.name, to: cleared(name))
        set(.category, \.category, to: cleared(invocation.text("category")?.text))
        set(.notes, \.notes, to: cleared(invocation.text("notes")?.text))
        set(.account, \.account, to: cleared(invocation.text("account")?.text))
        set(
            .isBusiness, \.isBusiness,
            to: invocation.has("business") ? true : invocation.has("no-business") ? false : nil)
        set(
            .tags, \.tags,
            to: invocation.has("tag")
                ? invocation.texts("tag").flatMap { CellWords.tags($0.text.normalized) }.filter {
                    !$0.isEmpty
                } : nil)
        set(.kind, \.kind, to: kind.map(Optional.some))

        if let amount {
            let (number, named) = try Self.read(amount)
            row.currency = currency ?? named ?? row.currency
            guard number.shortest.scale <= row.currency.decimals else {
                throw Diagnostic("\(amount.quoted) has more decimals than \(row.currency.code) has")
            }
            guard let units = number.rounded(toScale: row.currency.decimals) else {
                throw Diagnostic("\(amount.quoted) is past the limit of 2^53 minor units")
            }
            // Imported money in may show as income or as a refund, and stays money in either way.
            let isBanksRefund =
                row.isImported && row.kind == .expense && !row.pinned.contains(.kind)
            let isMoneyIn = row.amount < 0 && (row.kind == nil || isBanksRefund)
            set(
                .amount, \.amount,
                to: isMoneyIn ? -abs(units) : row.kind == .income ? -units : units)
            row.original = nil
        } else if row.kind == .income ? row.amount > 0 && !wasIncome : wasIncome && !row.isImported
        {
            // A row typed in by hand keeps the amount that it shows when only its kind is corrected.
            row.amount = -row.amount
        }
    }

    private static func read(_ text: String) throws -> (DecimalNumber, Currency?) {
        let written = WrittenAmount(text.utf8)
        // A point is always the decimal mark here, and a comma only where it cannot group thousands.
        guard let number = written?.number(.point) ?? written?.number(.comma) else {
            throw Diagnostic(
                "\(text.quoted) is not an amount",
                hint: "write the amount first, as in: expense-site add 4.50 Bakery")
        }
        return (number, written?.currency)
    }
}
