import Ledger

/// What rows were given from other rows, or from their own notes. Once those are withheld, it would
/// still show them.
package struct Borrowings {
    /// Each row's merchant as its own text gives it.
    private let ownMerchants: CodedColumn
    /// By row.
    private let hasMerchantFromNotes: [Bool]
    /// By row.
    private let hasBorrowedCategory: [Bool]

    package init(
        ownMerchants: CodedColumn, hasMerchantFromNotes: [Bool], hasBorrowedCategory: [Bool]
    ) {
        self.ownMerchants = ownMerchants
        self.hasMerchantFromNotes = hasMerchantFromNotes
        self.hasBorrowedCategory = hasBorrowedCategory
    }

    /// `ledger` with a merchant's spelling, or a category, only where one of `published` has it in
    /// its own right. Its names are as they will be shown.
    func withdrawn(from ledger: Ledger, published: [Row], hidesNotes: Bool) -> Ledger {
        var changed = categories(in: ledger, published: published)
        if ledger.derivedFields.contains(.merchant) {
            changed[.merchant] = .coded(
                merchants(in: ledger, published: published, hidesNotes: hidesNotes), .text)
        }
        return ledger.replacing(changed)
    }

    private func merchants(in ledger: Ledger, published: [Row], hidesNotes: Bool) -> CodedColumn {
        let merchants = ledger.coded(.merchant)
        let names = ledger.coded(.name)
        // A name that was erased repeated the notes.
        func restsOnHiddenText(_ row: Row) -> Bool {
            hidesNotes && (hasMerchantFromNotes[row] || names.codes[row] == 0)
        }
        let shown = Set(
            ownMerchants.keeping(published.filter { !restsOnHiddenText($0) }).strings.texts)
        let isShown = merchants.strings.map { $0.map(shown.contains) ?? true }
        return CodedColumn(
            ledger.rows(of: nil).lazy.map { row in
                if restsOnHiddenText(row) { return names[row] }
                return isShown[merchants.codes[row]] ? merchants[row] : ownMerchants[row]
            })
    }

    private func categories(in ledger: Ledger, published: [Row]) -> [Field: Column] {
        let categories = ledger.coded(.category)
        let shown = Set(published.filter { !hasBorrowedCategory[$0] }.map { categories.codes[$0] })
        let lost = Set(
            published.filter { hasBorrowedCategory[$0] && !shown.contains(categories.codes[$0]) })
        guard !lost.isEmpty else { return [:] }

        let rows = ledger.rows(of: nil).lazy
        var changed: [Field: Column] = [
            .category: .coded(
                CodedColumn(rows.map { lost.contains($0) ? nil : categories[$0] }), .text)
        ]
        if ledger.derivedFields.contains(.inferred) {
            let inferred = ledger.coded(.inferred)
            let lists = rows.map { row in
                let items = CodedColumn.items(ofList: inferred[row])
                return CodedColumn.list(
                    of: items.filter { !lost.contains(row) || $0 != Field.category.name })
            }
            changed[.inferred] = .coded(CodedColumn(lists), .list)
        }
        return changed
    }
}
