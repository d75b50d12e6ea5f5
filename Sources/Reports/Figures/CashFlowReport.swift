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

    /// Takes the selection's period and predicate, whatever its kind.
    package static func rows(
        of kind: Kind, in selection: Selection, from ledger: Ledger
    ) throws -> [Row] {
        try selection.filter.select(from: ledger.rows(of: kind, in: selection.period))
    }

    /// Without income the report is left blank. Throws if there are too many units of time, or the
    /// predicate fails on a row.
    package init(_ selection: Selection, by axis: Axis, in context: ReportContext) throws {
        let ledger = context.ledger
        var rows = try Self.rows(of: .income, in: selection, from: ledger)
        if !rows.isEmpty { rows += try Self.rows(of: .expense, in: selection, from: ledger) }
        rows.sort()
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
