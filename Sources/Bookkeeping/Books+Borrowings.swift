import Ledger

/// What rows have from other rows, or from their notes, so that `publish` can take it back.
extension Books {
    /// Each row's merchant without the help of other rows' spellings.
    package var ownMerchants: CodedColumn {
        let own = draft.merchants.column(\.ownSpelling, orElse: storedNames)
        let edit = draft[editing: draft.merchantField]
        let merchants = merchants
        return CodedColumn(
            draft.rows.lazy.map { edit.reason(for: $0) == nil ? own[$0] : merchants[$0] })
    }

    /// By row.
    package var hasMerchantFromNotes: [Bool] {
        let edit = draft[editing: draft.merchantField]
        return draft.rows.map { draft.merchants.isFromNotes[$0] && !edit.isSettled($0) }
    }

    /// By row: whether its category is in the owner's words, and was inferred from other rows.
    package var hasBorrowedCategory: [Bool] {
        let isInferred = draft[editing: .category].rows(where: \.isInferred)
        let isBuiltIn = ledger.coded(.category).perRow {
            $0.map(BuiltInCategory.names.contains) ?? true
        }
        return zip(isInferred, isBuiltIn).map { $0 && !$1 }
    }
}
