import Ledger
import Support

/// Every row with its meaning settled, ready for reports, and what was decided to get there.
package struct Books: Sendable {
    /// Every row has a kind. Spending and income are both positive, and a refund is negative.
    /// Computed fields join it last.
    package var ledger: Ledger
    /// The guesses that were made, for the user to check.
    package private(set) var remarks: [String]
    /// It has the same rows as `ledger`.
    let draft: Draft
    /// Nil if the settings do not say.
    let inference: Inference?
    /// Pairs that may be transfers, and count as spending and income.
    let unmarkedTransfers: [TransferFinder.Found]
    let knowledge: Knowledge

    init(
        _ draft: Draft, inference: Inference?, unmarkedTransfers: [TransferFinder.Found],
        remarks: [String], knowledge: Knowledge
    ) {
        self.draft = draft
        self.inference = inference
        self.unmarkedTransfers = unmarkedTransfers
        self.remarks = remarks
        self.knowledge = knowledge
        var ledger = KindDecision.turningIncome(of: draft.ledger, stated: draft.stored.coded(.kind))
        if inference ?? .nothing != .nothing {
            let trace = InferredFields(in: draft)
            if ledger.derivedFields.contains(.inferred) {
                ledger = ledger.replacing([.inferred: .coded(trace.column, .list)])
            }
            self.remarks += trace.remarks
        }
        self.ledger = ledger
    }

    /// Each row's name before rules changed it, which is what a new rule would see.
    package var storedNames: CodedColumn { draft.stored.coded(.name) }

    /// Each row's notes before rules changed them.
    package var storedNotes: CodedColumn { draft.stored.coded(.notes) }

    /// Each row's account before rules changed it.
    package var storedAccounts: CodedColumn { draft.stored.coded(.account) }

    /// Even where the source has a field of that name.
    var merchants: CodedColumn { draft[draft.merchantField] }

    /// The expenses that have no category, and that the owner has not left so on purpose.
    var uncategorizedRows: [Row] {
        let categories = ledger.coded(.category)
        let edit = draft.edit(of: .category)
        return ledger.rows(of: .expense).filter { row in
            categories.strings.isBlank(categories.codes[row]) && edit?.isSettled(row) != true
        }
    }

    func money(_ amount: Int) -> String {
        "\(ledger.currency.text(amount)) \(ledger.currency.code)"
    }
}
