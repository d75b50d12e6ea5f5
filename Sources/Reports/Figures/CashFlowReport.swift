import Ledger
import Query

/// What came in and what went out, in minor units.
package struct CashFlow: Equatable, Sendable {
    package let income: Int
    package let spending: Int

    package var net: Int { income - spending }

    /// The share of the income that was not spent. Nil without income.
    package var savedThousandths: Int? { income > 0 ? Tally.thousandths(net, of: income) : nil }
}

/// Income and spending for each unit of time. Transfers count as neither.
package struct CashFlowReport: Sendable {
    package let groups: Partition
    /// By group. Nil for one that has no rows.
    package let flows: [CashFlow?]
    package let total: CashFlow
    package let days: ClosedRange<Day>?
    /// Without income the report is left blank, since spending alone is no cash flow.
    package let hasIncome: Bool

    /// Takes the selection's period and predicate, whatever its kind. Throws if there are too many
    /// units of time, or the predicate fails on a row.
    package init(_ selection: Selection, by axis: Axis, in context: ReportContext) throws {
        let ledger = context.ledger
        func selected(_ kind: Kind) throws -> [Row] {
            try selection.filter.select(from: ledger.rows(of: kind, in: selection.period))
        }
        let income = try selected(.income)
        hasIncome = !income.isEmpty
        let rows = hasIncome ? (try selected(.expense) + income).sorted() : []
        days = selection.days(of: rows, in: ledger)

        var everyUnit = axis
        everyUnit.keepsEmpty = days
        let breakdown = try Breakdown(rows, by: everyUnit, across: Axis(.field(.kind)), in: context)
        let kinds = breakdown.columns?.keys ?? []
        func flow(_ byKind: [Tally]) -> CashFlow {
            func total(of kind: Kind) -> Int {
                kinds.firstIndex(of: .value(.text(kind.rawValue))).map { byKind[$0].total } ?? 0
            }
            return CashFlow(income: total(of: .income), spending: total(of: .expense))
        }
        groups = breakdown.groups
        flows = zip(breakdown.tallies, breakdown.cells).map { tally, byKind in
            tally.count > 0 ? flow(byKind) : nil
        }
        total = flow(breakdown.columnTallies)
    }

    /// Two series: the income, and then the spending.
    package var series: ChartSeries {
        ChartSeries(
            groups: groups, values: flows.map { [$0?.income ?? 0, $0?.spending ?? 0] },
            seriesTotals: [total.income, total.spending])
    }
}
