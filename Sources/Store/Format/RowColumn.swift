import Ledger
import Readers

/// The columns of `expenses` that an edit may change, and how a `StoredRow` maps to them.
enum RowColumn: String, CaseIterable {
    case date, amount, currency
    case originalAmount = "original_amount"
    case originalCurrency = "original_currency"
    case name, category, notes
    case isBusiness = "is_business"
    case account, tags, kind, edited

    /// `allCases`, made once and not for each row.
    static let all = allCases

    func value(in row: borrowing StoredRow) -> SQLValue {
        switch self {
        case .date: .text(row.day.iso)
        case .amount: .integer(row.amount)
        case .currency: .text(row.currency.code)
        case .originalAmount: .integer(row.original?.minorUnits)
        case .originalCurrency: .text(row.original?.currency.code)
        case .name: .text(row.name)
        case .category: .text(row.category)
        case .notes: .text(row.notes)
        case .isBusiness: .integer(row.isBusiness ? 1 : 0)
        case .account: .text(row.account)
        case .tags: Self.list(row.tags)
        case .kind: .text(row.kind?.rawValue)
        case .edited: Self.list(row.pinned.isEmpty ? [] : row.pinned.map(\.name).sorted())
        }
    }

    /// The row in a record of `expenses`. Nil if its date, amount or currency is unreadable.
    static func row(from record: Record) -> StoredRow? {
        func text(_ column: RowColumn) -> String? { record.text(column.rawValue) }
        func integer(_ column: RowColumn) -> Int? { record.integer(column.rawValue) }

        guard let day = text(.date).flatMap(Day.init(yearFirst:)),
            let amount = integer(.amount),
            let currency = text(.currency).flatMap(Currency.init)
        else { return nil }

        var row = StoredRow(day: day, amount: amount, currency: currency, name: text(.name))
        if let paid = integer(.originalAmount),
            let paidIn = text(.originalCurrency).flatMap(Currency.init)
        {
            row.original = ForeignAmount(paid, in: paidIn)
        }
        row.category = text(.category)
        row.notes = text(.notes)
        row.isBusiness = integer(.isBusiness) == 1
        row.account = text(.account)
        row.tags = CellWords.tags(text(.tags) ?? "")
        row.kind = text(.kind).flatMap(Kind.init)
        row.pinned = pinnedFields(in: record)
        row.isImported = record.text("statement_key") != nil
        return row
    }

    /// The fields that a record's `edited` column names.
    static func pinnedFields(in record: Record) -> Set<Field> {
        let names = CellWords.tags(record.text(edited.rawValue) ?? "")
        return Set(names.map(Field.init(name:)))
    }

    private static func list(_ items: [String]) -> SQLValue {
        .text(items.isEmpty ? nil : items.joined(separator: ","))
    }
}
