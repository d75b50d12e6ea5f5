import Ledger

/// What rows have from other rows, or from other fields, so that `publish` can take it back.
extension Books {
    /// What an inferred category rests on, beside the row's name.
    package struct Grounds: Sendable {
        package var field: Field?
        /// A row of the same merchant.
        package var teacher: Row?
        /// Whether it is one of the owner's categories that other merchants have.
        package var isOwnersLabel = false
    }

    /// Whether rules have changed names or notes, as they do to keep some private.
    package var hasRuledTexts: Bool {
        [Field.name, .notes].contains {
            draft.edit(of: $0)?.rows(where: \.isRule).contains(true) ?? false
        }
    }

    /// Each row's merchant without the help of other rows' spellings, or of notes that a rule has
    /// replaced.
    package var ownMerchants: CodedColumn {
        let own = draft.merchants.column(\.ownSpelling, orElse: storedNames)
        let edit = draft[editing: draft.merchantField]
        let hasRuledNotes = draft[editing: .notes].rows(where: \.isRule)
        let merchants = merchants
        let names = draft[.name]
        return CodedColumn(
            draft.rows.lazy.map { row in
                if edit.reason(for: row) != nil { return merchants[row] }
                return hasRuledNotes[row] && draft.merchants.isFromNotes[row]
                    ? names[row] : own[row]
            })
    }

    /// By row.
    package var hasMerchantFromNotes: [Bool] {
        let edit = draft[editing: draft.merchantField]
        return draft.rows.map { draft.merchants.isFromNotes[$0] && !edit.isSettled($0) }
    }

    /// For each row whose category was inferred.
    package var groundsOfCategories: [Row: Grounds] {
        guard let edit = draft.edit(of: .category) else { return [:] }
        var all: [Row: Grounds] = [:]
        for row in draft.rows {
            guard let reason = edit.reason(for: row), reason.isInferred else { continue }
            var grounds = Self.grounds(of: reason)
            if draft.merchants.isFromNotes[row] { grounds.field = .notes }
            all[row] = grounds
        }
        return all
    }

    private static func grounds(of reason: Reason) -> Grounds {
        switch reason {
        case .purchase(let row), .learned(let row, _, _), .otherCard(let row):
            return Grounds(teacher: row)
        case .cardCode(_, let field): return Grounds(field: field)
        case .word(_, let field):
            return Grounds(field: field == .name || field == .merchant ? nil : field)
        case .likeOwners(_, _, let first):
            var grounds = grounds(of: first)
            grounds.isOwnersLabel = true
            return grounds
        default: return Grounds()
        }
    }
}
