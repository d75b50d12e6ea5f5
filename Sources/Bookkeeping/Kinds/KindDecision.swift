import Ledger
import Support

/// A ledger in which every row has a kind, and income is positive.
///
/// A kind that the source or a rule gave stands. Of the other rows, money out is an expense. Money
/// in is a refund, which is a negative expense, if `RefundFinder` says so, and otherwise income.
struct KindDecision {
    let ledger: Ledger
    /// What was guessed, for the user to check.
    let remarks: [String]

    /// Money out is positive in `undecided`. `stated` is its kind column before any rule.
    init(for undecided: Ledger, stated: CodedColumn) {
        let given = Self.kinds(in: undecided.coded(.kind))
        guard given.contains(where: { $0 == nil || $0 == .income }) else {
            ledger = undecided
            remarks = []
            return
        }
        let amounts = undecided.amounts
        let moneyIn = (0..<Row(given.count)).filter { given[$0] == nil && amounts[$0] < 0 }
        let refunds = RefundFinder.refunds(among: moneyIn, kinds: given, in: undecided)
        let income = moneyIn.subtracting(refunds)

        var kinds = given.map { $0 ?? .expense }
        for row in income { kinds[row] = .income }
        ledger = Self.ledger(undecided, with: kinds, stated: Self.kinds(in: stated))

        let remark = """
            money in with no kind was taken as \(refunds.count.counted("refund")) \
            and \(income.count.counted("row")) of income
            """
        remarks = moneyIn.isEmpty ? [] : [remark]
    }

    private static func kinds(in column: CodedColumn) -> [Kind?] {
        column.perRow { text in text.flatMap(Kind.init(rawValue:)) }
    }

    /// `undecided` with its new kinds, and with the sign of its income turned.
    private static func ledger(_ undecided: Ledger, with kinds: [Kind], stated: [Kind?]) -> Ledger {
        let amounts = undecided.amounts
        let rowsToTurn = (0..<Row(kinds.count)).filter { row in
            guard kinds[row] == .income else { return false }
            // Where all rows were stated to be expenses, one that a rule makes income may have been
            // written as a positive amount, and is the right way up already.
            return stated[row] != .expense || amounts[row] < 0
        }
        func upright(_ values: [Int]) -> [Int] {
            var values = values
            for row in rowsToTurn { values[row].negate() }
            return values
        }

        var changed: [Field: Column] = [.kind: .coded(column(of: kinds), .text)]
        if case .scaled(let originals, let scale) = undecided[.originalAmount] {
            changed[.originalAmount] = .scaled(upright(originals), scale: scale)
        }
        return undecided.replacing(changed, amounts: upright(amounts))
    }

    private static func column(of kinds: [Kind]) -> CodedColumn {
        var names = StringInterner()
        let expense = names.code(for: Kind.expense.rawValue)
        let income = names.code(for: Kind.income.rawValue)
        let transfer = names.code(for: Kind.transfer.rawValue)
        let codes = kinds.map { kind in
            switch kind {
            case .expense: expense
            case .income: income
            case .transfer: transfer
            }
        }
        return CodedColumn(codes: codes, strings: names.table)
    }
}
