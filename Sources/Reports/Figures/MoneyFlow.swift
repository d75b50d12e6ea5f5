import Ledger

/// Where a period's money came from and where it went. Both sides come to the same total.
package struct MoneyFlow: Sendable {
    package enum Role: Sendable {
        case income(GroupKey)
        case spending(GroupKey)
        /// A category whose refunds exceed its purchases, which is a source.
        case refunds(GroupKey)
        /// A kind of income that was paid back on the whole.
        case repaid(GroupKey)
        /// What was not spent.
        case saved
        /// What was spent beyond the income.
        case drawn
    }

    package struct Stream: Sendable {
        package let role: Role
        /// Above zero.
        package let amount: Int
    }

    package private(set) var sources: [Stream] = []
    package private(set) var uses: [Stream] = []
    package let cashFlow: CashFlow

    package var total: Int { sources.reduce(0) { $0 + $1.amount } }

    /// Takes the selection's period and predicate, whatever its kind. Throws if there are too many
    /// groups, or the predicate fails on a row.
    package init(_ selection: Selection, by axis: Axis, in context: ReportContext) throws {
        func breakdown(of kind: Kind) throws -> Breakdown {
            try Breakdown(
                CashFlowReport.rows(of: kind, in: selection, from: context.ledger), by: axis,
                in: context)
        }
        let income = try breakdown(of: .income)
        let spending = try breakdown(of: .expense)
        cashFlow = CashFlow(income: income.total.total, spending: spending.total.total)

        let earned = zip(income.groups.keys, income.tallies.map(\.total))
        let spent = zip(spending.groups.keys, spending.tallies.map(\.total))
        for (key, total) in earned where total > 0 {
            sources.append(Stream(role: .income(key), amount: total))
        }
        for (key, total) in spent where total > 0 {
            uses.append(Stream(role: .spending(key), amount: total))
        }
        for (key, total) in spent where total < 0 {
            sources.append(Stream(role: .refunds(key), amount: -total))
        }
        for (key, total) in earned where total < 0 {
            uses.append(Stream(role: .repaid(key), amount: -total))
        }
        if cashFlow.net > 0 { uses.append(Stream(role: .saved, amount: cashFlow.net)) }
        if cashFlow.net < 0 { sources.append(Stream(role: .drawn, amount: -cashFlow.net)) }
    }
}
