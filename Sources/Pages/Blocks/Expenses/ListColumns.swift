import Ledger

/// The columns of a list of rows, and what they mean for each other.
struct ListColumns {
    let fields: [Field]
    /// Whether the name stands beside the merchant as the bank's text, and only where it differs.
    let showsNameAsWritten: Bool
    /// The ledger's `inferred`. Nil if the list does not show categories.
    private let inferred: CodedColumn?
    private let namesCategory: [Bool]

    init(_ fields: [Field], showsNameAsWritten: Bool, in ledger: Ledger) {
        self.fields = fields
        self.showsNameAsWritten = showsNameAsWritten
        let isMarked = fields.contains(.category) && ledger.derivedFields.contains(.inferred)
        inferred =
            isMarked && !ledger.hiddenFields.contains(.inferred) ? ledger.coded(.inferred) : nil
        namesCategory =
            inferred?.strings.map { CodedColumn.items(ofList: $0).contains(Field.category.name) }
            ?? []
    }

    func hasInferredCategory(_ row: Row) -> Bool {
        inferred.map { namesCategory[$0.codes[row]] } ?? false
    }

    func hasInferredCategory(among rows: [Row]) -> Bool {
        namesCategory.contains(true) && rows.contains(where: hasInferredCategory)
    }

    func heading(of field: Field, on canvas: BlockCanvas) -> String {
        field == .name && showsNameAsWritten
            ? canvas.words["nameBesideMerchant"] : canvas.labels.heading(of: field)
    }
}
