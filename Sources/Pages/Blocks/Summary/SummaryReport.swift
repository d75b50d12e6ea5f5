import Ledger
import Query
import Reports

/// The rows added up, beside the earlier total if there is one, and any further figures.
struct SummaryReport: BlockReport {
    enum Extra {
        case monthlyAverage(Int)
        case trend(Change)
        case income(Tally)
        case budget(BudgetStanding, Period)
        case due(total: Int, count: Int)
        case netWorth(NetWorth)
    }

    let tally: Tally
    let change: Change?
    /// Those that there is something to say of.
    let extras: [Extra]

    /// Throws if the block's predicate fails on a row that a figure needs.
    init(_ source: BlockRows, extras: [SummaryBlock.Extra]) throws {
        tally = Tally(source.rows, in: source.ledger)
        change = source.baseline?.change(to: source.rows, in: source.ledger)
        self.extras = try extras.compactMap { try Self.figure($0, of: source) }
    }

    private static func figure(_ extra: SummaryBlock.Extra, of source: BlockRows) throws -> Extra? {
        let selection = source.selection
        let context = source.context.measuring(.amount)
        switch extra {
        case .monthlyAverage:
            return .monthlyAverage(
                selection.average(of: source.rows, per: .month, in: source.context))
        case .trend:
            return Trend(of: source.rows, in: selection.period, source.context).map {
                .trend($0.change)
            }
        case .income:
            guard !context.ledger.rows(of: .income).isEmpty else { return nil }
            return .income(
                Tally(
                    try CashFlowReport.rows(of: .income, in: selection, from: context.ledger),
                    in: context.ledger))
        case .budget:
            return try budget(of: source, in: context)
        case .due:
            guard !context.ledger.hiddenFields.contains(.name) else { return nil }
            let rows = try selection.filter.select(from: context.ledger.rows(of: .expense))
            return RecurringReport(rows, during: .all, in: context).stillDue(in: context).map(
                Extra.due)
        case .netWorth:
            guard !context.accounts.isEmpty else { return nil }
            let worth = try BalanceReport(
                of: context.ownAccounts, in: .all, by: Axis(.time(.year)), context
            ).atEnd
            return worth.isKnown ? .netWorth(worth) : nil
        }
    }

    /// A category's own budget in the latest month, or else all budgets in the block's period.
    private static func budget(of source: BlockRows, in context: ReportContext) throws -> Extra? {
        var context = context
        guard let category = source.category else {
            // What is left of a whole budget says nothing of a part of its rows.
            guard source.selection.filter.isEverything, source.selection.limit == nil else {
                return nil
            }
            // A comparison may have cut the block's own rows short.
            let rows = try source.selection.rows(in: context)
            let report = try BudgetSelection(source.selection, in: context).report(on: rows)
            return report.total.map { .budget($0, report.period) }
        }
        context.budgets = context.budgets.filter { $0.category == category }
        guard !context.budgets.isEmpty else { return nil }
        var month = Selection()
        month.period = context.calendar.period(
            .month, containing: source.selection.period.clamping(context.lastKnownDay()))
        let line = try BudgetSelection(month, in: context).report(on: month.rows(in: context)).lines
            .first
        return line.map { .budget($0.standing, $0.period) }
    }

    func view(on canvas: BlockCanvas) -> any BlockView { SummaryView(report: self, canvas: canvas) }
}
