import Ledger
import Support

/// The text of each row, made once per distinct value.
struct RowDetails {
    private struct Texts {
        let codes: [Int32]
        let values: [String?]

        init(_ column: RawColumn) {
            let texts = column.texts
            codes = texts.codes
            values = texts.strings.map { $0?.singleSpaced }
        }

        subscript(row: Int) -> String? { values[codes[row]] }
    }

    private let name: Texts?
    private let payer: Texts?
    private let notes: Texts?
    private let category: Texts?
    private let subcategory: Texts?
    private let tags: Texts?
    private let kind: Texts?
    private let business: Texts?
    private let account: Texts?
    private let extras: [(field: String, texts: Texts)]
    /// Whether the bank's type of transaction calls each row a refund.
    private let isRefund: [Bool]?
    private let ownAccount: String

    init(_ table: RawTable, payers: RawColumn?, account ownAccount: String) {
        payer = payers.map(Texts.init)
        func texts(_ role: ColumnRole) -> Texts? { table[role].map(Texts.init) }
        name = texts(.name)
        notes = texts(.notes)
        category = texts(.category)
        subcategory = texts(.subcategory)
        tags = texts(.tags)
        kind = texts(.kind)
        business = texts(.isBusiness)
        self.ownAccount = ownAccount
        // Only a file that holds several accounts needs to tell them apart.
        account = texts(.account).flatMap { $0.values.count { $0 != nil } > 1 ? $0 : nil }
        extras = table.extraColumns.map { ($0.field.name, Texts($0.column)) }
        isRefund = table.columns.first { HeaderWords($0.name).isType }?.texts.perRow {
            $0.flatMap(CellWords.movement) == .refund
        }
    }

    func fill(_ row: inout StoredRow, from index: Int) {
        let written = notes?[index]
        let paidBy =
            row.amount < 0
            ? payer?[index].flatMap { $0.contains(where: \.isLetter) ? $0 : nil } : nil
        let party = paidBy ?? name?[index]
        row.name = party ?? written
        // A name taken from the notes stays in both, so that hiding the notes can find it.
        row.notes = written == party ? nil : written
        row.category = category?[index]
        if let level = subcategory?[index] {
            row.category = row.category.map { "\($0):\(level)" } ?? level
        }
        row.tags = tags?[index].map(CellWords.tags) ?? []
        row.kind = kind?[index].flatMap { Kind(rawValue: $0.lowercased()) }
        if row.kind == nil, row.amount < 0, isRefund?[index] == true { row.kind = .expense }
        row.isBusiness = business?[index].flatMap(CellWords.flag) ?? false
        row.account = account?[index].map { "\(ownAccount) \($0)" } ?? ownAccount
        row.extras = extras.compactMap { extra in extra.texts[index].map { (extra.field, $0) } }
    }
}

extension String {
    /// This text without the padding that banks put between its words. Nil if that is all there is.
    fileprivate var singleSpaced: String? {
        let words = (utf8.contains(0xA0) ? replacing("\u{A0}", with: " ") : self).utf8.split(
            whereSeparator: \.isSpace)
        return words.isEmpty
            ? nil : String(decoding: Array(words.joined(separator: [0x20])), as: UTF8.self)
    }
}
