import Ledger

/// Reads what each row of a table was charged, and which way it went.
///
/// The first of these that the table has tells the way: its kinds, a column each for money out and
/// in, a word or mark for each row, or the sign of spending.
struct MoneyReader {
    typealias Sign = ReadingOptions.Sign

    struct Money {
        /// Money out is positive, once `read` returns.
        var numbers: [DecimalNumber?]
        /// The codes of currencies written beside the amounts, if any are.
        let currencies: CodedColumn?
        let decimalMark: ReadingOptions.DecimalMark?
        /// `DR` or `CR` beside the amounts of a single column.
        fileprivate var marks: DirectionMarks?
        var kinds: CodedColumn?
        /// The sign of spending, if that is what told the way.
        var spending: Sign?
    }

    let policy: ReadingPolicy
    let reporter: any FaultReporter
    /// When each row happened, if its date could be read.
    let times: [LocalTime]?

    /// Throws `UnreadableCells`, an `Ambiguity` or `MissingDirections`.
    func read(_ table: inout RawTable) throws -> Money {
        var money = try amounts(in: table)
        if policy.origin == .program {
            money.marks?.orient(&money.numbers, spending: .positive)
            money.kinds = table[.kind]?.texts
        } else if policy.takesDirectionFromKinds,
            let kinds = try KindColumn(of: &table, log: reporter.log)
        {
            orient(&money, by: kinds)
        } else if let amounts = table[.amount] {
            if let marks = try marks(of: money, in: table) {
                try orient(&money.numbers, by: marks, in: table[.direction] ?? amounts)
            } else {
                try orientBySign(&money, in: table)
            }
        }
        return money
    }

    // MARK: The amounts

    /// One column's amounts as written, or money out minus money in.
    private func amounts(in table: RawTable) throws -> Money {
        let columns = try policy.settle(\.decimal) { mark in
            var columns: [ColumnRole: AmountColumn] = [:]
            for role in ColumnRole.money {
                columns[role] = try table[role].map { try read($0, of: table, mark: mark) }
            }
            return columns
        }
        let inOrder = ColumnRole.money.compactMap { columns[$0] }
        let numbers =
            columns[.amount]?.numbers
            ?? OutAndIn.net(
                out: columns[.moneyOut]?.numbers ?? Array(repeating: nil, count: table.count),
                in: columns[.moneyIn]?.numbers)
        return Money(
            numbers: numbers, currencies: inOrder.compactMap(\.currencies).first,
            decimalMark: inOrder.compactMap(\.mark).first,
            marks: columns[.amount]?.directions.map(DirectionMarks.init))
    }

    /// One source has one decimal mark, so another column of amounts, such as the balance, may
    /// show it.
    private func read(_ column: RawColumn, of table: RawTable, mark: ReadingOptions.DecimalMark?)
        throws -> AmountColumn
    {
        do {
            return try AmountColumn(column, mark: mark, currency: policy.currency)
        } catch let ambiguity as Ambiguity {
            for other in table.moneyColumns + table.balanceColumns {
                guard let shown = AmountColumn.provenMark(in: other) else { continue }
                return try AmountColumn(column, mark: shown, currency: nil)
            }
            throw ambiguity
        }
    }

    // MARK: The way by kinds

    private func orient(_ money: inout Money, by kinds: KindColumn) {
        var spending = policy.stated.spending
        if let marks = money.marks {
            marks.orient(&money.numbers, spending: spending ?? .positive)
            // The stated sign has been applied, and must not be again.
            if spending != nil { spending = .positive }
        }
        kinds.orient(&money.numbers, spending: spending)
        money.kinds = kinds.kinds
    }

    // MARK: The way by words and marks

    /// Nil if the rows have none, or the format says that signs tell the way.
    private func marks(of money: Money, in table: RawTable) throws -> DirectionMarks? {
        guard policy.fixed.spending == nil else { return nil }
        guard let words = table[.direction] else { return money.marks }
        do {
            return try DirectionMarks(in: words, beside: money.numbers) ?? money.marks
        } catch let unknownWords as UnreadableCells {
            // A running balance tells the way of every row, whatever its word.
            let balance = BalanceTestimony(
                of: table, on: money.numbers, mark: money.decimalMark, times: times)
            guard policy.weighsSigns, balance?.sign != nil else { throw unknownWords }
            return money.marks
        }
    }

    private func orient(
        _ numbers: inout [DecimalNumber?], by marks: DirectionMarks, in column: RawColumn
    ) throws {
        if let stated = policy.signOfUnmarkedRows {
            marks.orient(&numbers, spending: stated)
            return
        }
        let marks = marks.completed
        if policy.requiresCompleteRows {
            try UnreadableCells.check(
                marks.undecidedRows(of: numbers), of: column, expected: "marked as money in or out")
        }
        marks.orient(&numbers, spending: nil)
    }

    // MARK: The way by sign

    private func orientBySign(_ money: inout Money, in table: RawTable) throws {
        let balance =
            policy.weighsSigns
            ? BalanceTestimony(of: table, on: money.numbers, mark: money.decimalMark, times: times)
            : nil
        if let balance, balance.showsMissingSigns {
            guard let marks = balance.marks else { throw MissingDirections() }
            marks.orient(&money.numbers, spending: nil)
            return
        }
        let sign =
            try policy.weighsSigns
            ? weighedSign(of: money, in: table, by: balance) : plainSign(of: money)
        if sign == .negative { money.numbers.negate() }
        money.spending = sign
        if sign == .positive, !policy.weighsSigns {
            // This is a list of expenses, in which a negative one is a refund.
            money.kinds = CodedColumn(repeating: Kind.expense.rawValue, count: table.count)
        }
    }

    private func plainSign(of money: Money) throws -> Sign {
        if let stated = policy.stated.spending { return stated }
        guard money.numbers.isMostlyNegative else { return .positive }
        let asBank = Ambiguity.Reading(
            value: "negative", example: "negative amounts are spending, as a bank writes them")
        let asRefunds = Ambiguity.Reading(
            value: "positive", example: "negative amounts are refunds")
        throw Ambiguity(
            problem: "most amounts are negative", option: "spending", readings: [asBank, asRefunds])
    }

    private func weighedSign(of money: Money, in table: RawTable, by balance: BalanceTestimony?)
        throws -> Sign
    {
        let evidence = SignEvidence(
            of: money.numbers, in: table, mark: money.decimalMark, balance: balance)
        if let stated = policy.stated.spending {
            let worded = evidence.suggestion.flatMap { $0.isDoubtful ? nil : $0.sign }
            if let suggested = evidence.provenSign ?? worded, suggested != stated {
                reporter.warn(of: .contradicted(stated: stated, suggested: suggested), in: table)
            }
            return stated
        }
        if let known = policy.remembered.spending ?? policy.fixed.spending { return known }
        if let shown = evidence.sign {
            if evidence.provenSign == nil, evidence.suggestion?.isDoubtful == true {
                reporter.warn(of: .allMoneyInByFewWords, in: table)
            }
            return shown
        }
        if policy.requiresCompleteRows { throw evidence.question }
        return try plainSign(of: money)
    }
}
