import Ledger

/// The columns of a list of rows, and what they mean for each other.
struct ListColumns {
    let fields: [Field]
    /// Those of `fields` that have subtotals.
    let moneyFields: [Field]
    /// Whether the name stands beside the merchant as the bank's text, and only where it differs.
    let showsNameAsWritten: Bool
    /// The ledger's `inferred`. Nil if the list does not show categories.
    private let inferred: CodedColumn?
    private let namesCategory: [Bool]

    init(_ fields: [Field], showsNameAsWritten: Bool, in ledger: Ledger) {
        self.fields = fields
        moneyFields = fields.filter { $0 == .amount || ledger.styles[$0]?.format == .money }
        self.showsNameAsWritten = showsNameAsWritten
        let isMarked = fields.contains(.category) && ledger.derivedFields.contains(.inferred)
        inferred =
            isMarked && !ledger.hiddenFields.contains(.inferred) ? ledger.coded(.inferred) : nil
        namesCategory =
            inferred?.strings.map { CodedColumn.items(ofList: $0).contains(Field.category.name) }
            ?? []
    }

    /// Whether sums stand under their columns. A lone amount stands at the end of its heading instead.
    var hasColumnSums: Bool { !moneyFields.isEmpty && moneyFields != [.amount] }

    /// How many columns a line of sums has for its label.
    var labelSpan: Int {
        hasColumnSums ? max(1, fields.prefix { !moneyFields.contains($0) }.count) : fields.count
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
