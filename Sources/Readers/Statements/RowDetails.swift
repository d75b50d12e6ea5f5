import Ledger
import Support

/// Everything about a statement's rows but their days, money and accounts, made once per distinct value.
final class RowDetails: Sendable {
    /// A column's texts without their padding.
    private final class Texts: Sendable {
        private let codes: [Code]
        private let values: [String?]

        init(_ column: CodedColumn) {
            codes = column.codes
            values = column.strings.map { $0?.withoutEntities.singleSpaced }
        }

        subscript(row: Int) -> String? { values[codes[row]] }
    }

    private struct Extra {
        let field: String
        let texts: Texts
    }

    private let parties: Texts?
    private let notes: Texts?
    private let categories: Texts?
    private let tags: Texts?
    private let kinds: Texts?
    private let business: Texts?
    private let extras: [Extra]
    /// Whether the bank's type of transaction calls each row a refund, and it is money in before any fee.
    private let isRefund: [Bool]?

    init(of table: RawTable, isMoneyIn: (_ row: Int) -> Bool) {
        func texts(_ role: ColumnRole) -> Texts? { table[role].map { Texts($0.texts) } }
        parties = RowTexts.parties(of: table, isMoneyIn: isMoneyIn).map(Texts.init)
        categories = RowTexts.categories(of: table, tidy: \.singleSpaced).map(Texts.init)
        notes = texts(.notes)
        tags = texts(.tags)
        kinds = texts(.kind)
        business = texts(.isBusiness)
        extras = table.extraColumns.map { extra in
            Extra(field: extra.field.name, texts: Texts(extra.column.texts))
        }
        let types = table.columns.first { HeaderWords($0.name).isType }
        let isCalledRefund = types?.texts.perRow { $0.flatMap(DirectionWords.movement) == .refund }
        isRefund = isCalledRefund?.enumerated().map { row, isCalled in isCalled && isMoneyIn(row) }
    }

    /// What a row is called, and whether that is a name of the other party and not only notes.
    func name(of index: Int) -> (text: String?, isPartys: Bool) {
        var row = StoredRow(day: .undated, amount: 0, currency: .usd, name: nil)
        fill(&row, from: index)
        return (row.name, row.name != row.notes)
    }

    func fill(_ row: inout StoredRow, from index: Int) {
        let party = parties?[index]
        let note = notes?[index]
        // A name taken from the notes stays in both, so that hiding the notes can find it.
        row.name = party ?? note
        row.notes = note == party ? nil : note
        row.category = categories?[index]
        if let tags = tags?[index] { row.tags = CellWords.tags(tags) }
        row.kind = kinds?[index].flatMap { Kind(rawValue: $0.lowercased()) }
        if row.kind == nil, isRefund?[index] == true { row.kind = .expense }
        row.isBusiness = business?[index].flatMap(CellWords.flag) ?? false
        guard !extras.isEmpty else { return }
        row.extras = extras.compactMap { extra in
            guard let value = extra.texts[index] else { return nil }
            return StoredRow.Extra(field: extra.field, value: value)
        }
    }
}

extension String {
    /// This text without the padding that banks put between its words. Nil if that is all there is.
    var singleSpaced: String? {
        guard utf8.contains(where: { $0 == 0xA0 || $0.isSpace && !$0.is(" ") }) || hasSpareSpace
        else {
            return isEmpty ? nil : self
        }
        // The last byte of a no-break space is quicker to look for than the character.
        let spaced = utf8.contains(0xA0) ? replacing("\u{A0}", with: " ") : self
        let words = spaced.utf8.split(whereSeparator: \.isSpace)
        guard !words.isEmpty else { return nil }
        return String(decoding: Array(words.joined(separator: " ".utf8)), as: UTF8.self)
    }

    private var hasSpareSpace: Bool {
        let space = UInt8(ascii: " ")
        return utf8.first == space || utf8.last == space
            || zip(utf8, utf8.dropFirst()).contains { $0 == space && $1 == space }
    }
}
