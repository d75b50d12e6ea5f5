import Ledger
import Markup
import Query
import Reports
import Support

/// A selection as front matter, a block or the flags of `query` write it. Nil leaves that part to
/// the selection that this one is applied to.
package struct SelectionDefinition: Sendable {
    static let narrowingKeys = ["kind", "period", "predicate", "arguments"]

    package var kind: Kind?
    package var period: PeriodSyntax?
    package var predicate: WrittenPredicate?
    package var sort: [WrittenSortKey]?
    package var limit: Int?

    package init() {}

    /// Reads `narrowingKeys`. The caller reads `sort` and `limit` where they are about rows.
    init(_ keys: Keys) {
        kind = keys.read("kind") { try $0.choice("kind") }
        period = keys.read("period") { try PeriodSyntax($0.word()) }
        predicate = keys.predicate()
    }

    var choosesRows: Bool { kind != nil || period != nil || predicate != nil }

    /// `base` with this definition's kind, period, sort and limit in place of its own, narrowed by
    /// the predicate. Logs every fault before it throws.
    package func applied(to base: Selection, in scope: Scope) throws -> Selection {
        var selection = base
        selection.kind = kind ?? base.kind
        selection.limit = limit ?? base.limit
        var scope = scope
        scope.onlyKind = selection.kind

        let log = scope.log
        let period = log.attempt { try resolvedPeriod(in: scope) ?? base.period }
        let filter = log.attempt { try narrowed(base.filter, in: scope) }
        let order = try log.attemptAll(sort ?? []) { try SortKey($0, in: scope.ledger) }
        guard let period, let filter else { throw ReportedFailure() }
        selection.period = period
        selection.filter = filter
        if !order.isEmpty { selection.sort = order }
        return selection
    }

    private func resolvedPeriod(in scope: Scope) throws -> Period? {
        let newest = scope.ledger.newestDay(of: scope.onlyKind, upTo: scope.today)
        return try period?.resolved(in: scope.calendar, today: scope.today, newestRow: newest)
    }

    private func narrowed(_ filter: Filter, in scope: Scope) throws -> Filter {
        guard let predicate else { return filter }
        return Filter(all: [filter, try Filter(predicate, in: scope)])
    }
}
