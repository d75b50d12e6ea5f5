import Ledger
import Support

/// Gives every row a kind.
///
/// One that was given stands. Of the other rows, money out is an expense. Money in is a refund,
/// which is a negative expense, if `RefundFinder` or `PurchaseFinder` says so, and otherwise income.
struct KindDecision {
    /// By refund: the purchase that it gives back.
    private(set) var purchases: [Row: Row] = [:]
    /// What was guessed, for the user to check.
    private(set) var remarks: [String] = []

    init(in draft: inout Draft, hints: BankHints, knowledge: Knowledge, inference: Inference) {
        let given = draft.kinds
        let amounts = draft.stored.amounts
        let open = draft.rows.filter { given[$0] == nil }
        let moneyIn = open.filter { amounts[$0] < 0 }
        var finder = RefundFinder(
            of: moneyIn, in: draft, kinds: given, hints: hints, knowledge: knowledge)

        let statedRefunds =
            inference.covers(.categories)
            ? draft.rows.filter { given[$0] == .expense && amounts[$0] < 0 } : []
        let reasons = moneyIn.map { finder.reason(for: $0) }
        // Those that are known to be refunds take their purchases first.
        let known = zip(moneyIn, reasons).filter { $1 != nil }.map(\.0)
        let sought = known + statedRefunds + moneyIn.subtracting(known).filter(finder.mayBeRefund)
        var search = PurchaseFinder(
            for: sought, in: draft, kinds: given, knowledge: knowledge,
            isInferring: inference != .nothing)
        purchases = search.purchases
        guard !open.isEmpty else { return }

        var edit = draft[editing: .kind]
        var refundCount = 0
        let income = edit.decision(Kind.income.rawValue, because: .noPurchase)
        var found: [Row: Reason] = [:]
        for (refund, purchase) in purchases {
            let isInFull = draft.wholeAmounts[purchase] == -draft.wholeAmounts[refund]
            for part in draft.parts(startingAt: refund) {
                found[part] = .returnsPurchase(purchase, isInFull: isInFull)
            }
        }
        for (row, known) in zip(moneyIn, reasons) {
            if let reason = known ?? found[row] ?? (search.isShopsRefund(row) ? .calledRefund : nil)
            {
                edit.set(row, to: edit.decision(Kind.expense.rawValue, because: reason))
                refundCount += 1
            } else {
                edit.set(row, to: income)
            }
        }
        let expense = edit.decision(Kind.expense.rawValue, because: nil)
        for row in open where amounts[row] >= 0 { edit.set(row, to: expense) }
        draft[editing: .kind] = edit

        guard !moneyIn.isEmpty else { return }
        remarks = [
            """
            money in with no kind was taken as \(refundCount.counted("refund")) \
            and \((moneyIn.count - refundCount).counted("row")) of income
            """
        ]
    }

    /// `ledger` with its income positive. `stated` is its kind column as the source had it.
    static func turningIncome(of ledger: Ledger, stated: CodedColumn) -> Ledger {
        let amounts = ledger.amounts
        // Where all rows were stated to be expenses, one that a rule makes income may have been
        // written as a positive amount, and is the right way up already.
        let wasExpense = stated.strings.map { $0 == Kind.expense.rawValue }
        let rowsToTurn = ledger.rows(of: .income).filter {
            !wasExpense[stated.codes[$0]] || amounts[$0] < 0
        }
        guard !rowsToTurn.isEmpty else { return ledger }
        func upright(_ values: [Int]) -> [Int] {
            var values = values
            for row in rowsToTurn { values[row].negate() }
            return values
        }

        var changed: [Field: Column] = [:]
        if case .scaled(let originals, let scale) = ledger[.originalAmount] {
            changed[.originalAmount] = .scaled(upright(originals), scale: scale)
        }
        return ledger.replacing(changed, amounts: upright(amounts))
    }
}
