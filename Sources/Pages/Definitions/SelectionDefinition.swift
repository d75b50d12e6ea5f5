import Ledger
import Query
import Reports
import Support

/// A selection as front matter, a block or the flags of `query` write it.
package struct SelectionDefinition: Sendable {
    package var kind: Kind?
    package var period: PeriodSyntax?
    package var predicate: WrittenPredicate?
    package var sort: [WrittenSortKey]?
    package var limit: Int?

    static let narrowingKeys = ["kind", "period", "predicate", "arguments"]

    package init() {}

    /// Reads the keys that choose rows. The caller reads `sort` and `limit` where they are about rows.
    init(_ keys: Keys) {
        kind = keys.read("kind") { try $0.choice("kind") }
        period = keys.read("period") { try PeriodSyntax($0.word()) }
        predicate = keys.predicate()
    }

    package var choosesRows: Bool { kind != nil || period != nil || predicate != nil }

    /// `base` with this definition's kind, period, sort and limit in place of its own, narrowed by the predicate.
    /// Logs every fault before it throws.
    package func applied(to base: Selection, in scope: Scope) throws -> Selection {
        var selection = base
        selection.kind = kind ?? base.kind
        selection.limit = limit ?? base.limit
        let newest = scope.ledger.newestDay(of: selection.kind, upTo: scope.today)
        let log = scope.log
        var scope = scope
        scope.onlyKind = selection.kind
        let period = log.attempt {
            try self.period?.resolved(in: scope.calendar, today: scope.today, newestRow: newest)
                ?? base.period
        }
        let filter = log.attempt {
            try predicate.map { Filter(all: [base.filter, try Filter($0, in: scope)]) }
                ?? base.filter
        }
        let keys = sort?.map { key in log.attempt { try SortKey(key, in: scope.ledger) } } ?? []
        guard let period, let filter, !keys.contains(nil) else { throw ReportedFailure() }
        selection.period = period
        selection.filter = filter
        if !keys.isEmpty { selection.sort = keys.compactMap(\.self) }
        return selection
    }
}
