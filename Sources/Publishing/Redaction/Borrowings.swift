import Ledger

/// What rows were given from other rows, or from other fields. Once those are withheld, it would
/// still show them.
package struct Borrowings {
    /// What an inferred category rests on.
    package struct Grounds {
        let field: Field?
        let teacher: Row?
        let isOwnersLabel: Bool

        /// `teacher` is a row of the same merchant. `isOwnersLabel` is for one of the owner's
        /// categories that only other merchants have.
        package init(field: Field?, teacher: Row?, isOwnersLabel: Bool) {
            self.field = field
            self.teacher = teacher
            self.isOwnersLabel = isOwnersLabel
        }
    }

    /// Each row's merchant as its own text gives it.
    private let ownMerchants: CodedColumn
    /// By row.
    private let hasMerchantFromNotes: [Bool]
    private let grounds: [Row: Grounds]

    package init(ownMerchants: CodedColumn, hasMerchantFromNotes: [Bool], grounds: [Row: Grounds]) {
        self.ownMerchants = ownMerchants
        self.hasMerchantFromNotes = hasMerchantFromNotes
        self.grounds = grounds
    }

    /// `ledger` with only those merchants and categories that the `published` rows could have given
    /// themselves, without the hidden fields. Its names are as they will be shown.
    func withdrawn(from ledger: Ledger, published: [Row], hidden: Set<Field>) -> Ledger {
        var changed = columns(
            of: ledger, without: lostCategories(in: ledger, published: published, hidden: hidden))
        if ledger.derivedFields.contains(.merchant) {
            let shown = merchants(
                in: ledger, published: published, hidesNotes: hidden.contains(.notes))
            changed[.merchant] = .coded(shown, .text)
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

    /// A withheld teacher does no harm if a published row teaches the same.
    private func lostCategories(in ledger: Ledger, published: [Row], hidden: Set<Field>) -> Set<Row>
    {
        guard !grounds.isEmpty else { return [] }
        let categories = ledger.coded(.category)
        let merchants = ledger.coded(ledger.payeeField)
        let stated = published.filter { grounds[$0] == nil }
        let labels = Set(stated.map { categories.codes[$0] })
        let lessons = Set(stated.map { [merchants.codes[$0], categories.codes[$0]] })
        let isPublished = Set(published)

        func isLost(_ row: Row, depth: Int = 0) -> Bool {
            guard let grounds = grounds[row] else { return false }
            if let field = grounds.field, hidden.contains(field) { return true }
            if grounds.isOwnersLabel, !labels.contains(categories.codes[row]) { return true }
            guard let teacher = grounds.teacher, teacher != row,
                !lessons.contains([merchants.codes[row], categories.codes[row]])
            else { return false }
            // A refund has its category from a purchase, which may have learnt it in turn.
            return !isPublished.contains(teacher) || depth < 2 && isLost(teacher, depth: depth + 1)
        }
        return Set(published.filter { isLost($0) })
    }

    private func columns(of ledger: Ledger, without lost: Set<Row>) -> [Field: Column] {
        guard !lost.isEmpty else { return [:] }
        let categories = ledger.coded(.category)
        let rows = ledger.rows(of: nil).lazy
        let kept = CodedColumn(rows.map { lost.contains($0) ? nil : categories[$0] })
        guard ledger.derivedFields.contains(.inferred) else {
            return [.category: .coded(kept, .text)]
        }
        let inferred = ledger.coded(.inferred)
        let lists = rows.map { row in
            let items = CodedColumn.items(ofList: inferred[row])
            return CodedColumn.list(
                of: items.filter { !lost.contains(row) || $0 != Field.category.name })
        }
        return [.category: .coded(kept, .text), .inferred: .coded(CodedColumn(lists), .list)]
    }
}
