import Ledger

/// What banks and cards say of each row's trade: a card's category code, or a stock category.
///
/// A category is a bank's, and not the owner's, if the row was imported from a bank, no one has set
/// it, and most of its account's categories are those that banks use. A spreadsheet of the owner's
/// may use the same words, so the account's rows must also look like a bank's: they have further
/// columns, or names that needed cleaning.
struct BankHints {
    private struct CodeColumn {
        let field: Field
        let column: CodedColumn
        /// By the code of a text.
        let categories: [BuiltInCategory?]

        subscript(row: Row) -> BuiltInCategory? { categories[column.codes[row]] }
    }

    private static let codeFields: Set<String> = [
        "mcc", "sic", "mcccode", "siccode", "sicmcccode", "merchantcategorycode", "merchantcode",
        "categorycode", "cardcode",
    ]
    private static let leastStockPercent = 60

    private let labels: CodedColumn
    /// By the code of a label.
    private var meanings: [BankCategories.Stock?] = []
    /// By row.
    private var isStock: [Bool]
    private var codes: [CodeColumn] = []

    /// Without `isWanted` there are none, and every category is the owner's.
    init(in draft: Draft, knowledge: Knowledge, isWanted: Bool) {
        labels = draft.stored.coded(.category)
        isStock = Array(repeating: false, count: draft.rows.count)
        guard isWanted else { return }
        for field in draft.stored.extraFields where Self.codeFields.contains(Field.key(field.name))
        {
            let column = draft.stored.coded(field)
            let categories = column.strings.map { $0.flatMap(knowledge.bankCategories.category) }
            codes.append(CodeColumn(field: field, column: column, categories: categories))
        }
        let labelled = draft.rows.filter { labels.codes[$0] != 0 && draft.origins[$0] != .owner }
        guard !labelled.isEmpty else { return }
        let known = labels.strings.map { $0.flatMap(knowledge.bankCategories.stock) }
        meanings = zip(known, labels.strings).map {
            $0 ?? $1.flatMap { Self.meaning(ofUnknown: $0, knowledge) }
        }
        findStockRows(among: labelled, isKnown: known.map { $0 != nil }, in: draft)
    }

    /// By the first of its parts that is known, as in "Taxis & ride shares", or by a telling word.
    private static func meaning(ofUnknown label: String, _ knowledge: Knowledge) -> BankCategories
        .Stock?
    {
        let parts = label.split { ",&/()-".contains($0) }.map(String.init)
        if let known = parts.lazy.compactMap(knowledge.bankCategories.stock).first { return known }
        let telling = knowledge.tellingWords.telling(in: WordedText(label).words[...])
        return parts.count > 1 ? telling.map { .means($0.category) } ?? .meansNothing : nil
    }

    /// `isKnown` is by the code of a label.
    private mutating func findStockRows(among labelled: [Row], isKnown: [Bool], in draft: Draft) {
        let accounts = draft.stored.coded(.account)
        let names = draft.stored.coded(.name)
        let extras = draft.stored.extraFields.filter { draft.stored.styles[$0]?.format != .file }
            .map(draft.stored.coded)
        let edit = draft.edit(of: .category)
        func looksLikeBanks(_ row: Row) -> Bool {
            extras.contains { $0.codes[row] != 0 } || draft.merchants[row].merchant != names[row]
        }
        let open = labelled.filter { edit?.isSettled($0) != true }
        for rows in Dictionary(grouping: open, by: { accounts.codes[$0] }).values {
            let stock = rows.filter { meanings[labels.codes[$0]] != nil }
            let used = Set(rows.map { labels.codes[$0] })
            guard stock.count * 100 >= rows.count * Self.leastStockPercent,
                used.count(where: { isKnown[$0] }) * 3 >= used.count,
                stock.count(where: looksLikeBanks) * 3 >= stock.count
            else { continue }
            for row in stock { isStock[row] = true }
        }
    }

    /// Nil unless the row's category is a bank's.
    func stockLabel(of row: Row) -> String? { isStock[row] ? labels[row] : nil }

    func hasStockCategory(_ row: Row) -> Bool { isStock[row] }

    /// Whether the row's category is a bank's word for "other".
    func hasEmptyStockCategory(_ row: Row) -> Bool {
        isStock[row] && meanings[labels.codes[row]] == .meansNothing
    }

    func category(of row: Row) -> BuiltInCategory? {
        for code in codes { if let category = code[row] { return category } }
        guard isStock[row], case .means(let category) = meanings[labels.codes[row]] else {
            return nil
        }
        return category
    }

    /// For a row that has a `category(of:)`.
    func reason(for row: Row) -> Reason {
        guard let code = codes.first(where: { $0[row] != nil }) else {
            return .stockCategory(labels[row] ?? "")
        }
        return .cardCode(code.column[row] ?? "", in: code.field)
    }
}
