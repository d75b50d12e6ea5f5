import Ledger
import Query
import Reports
import Support

/// A narrowing whose names have been checked against the ledger.
struct NarrowingPlan: Sendable {
    /// The page's selection with this one's kind and period, and both predicates.
    let selection: Selection
    private let narrowing: Narrowing
    /// The selection before this one's predicate, which narrows what the page's limit has kept.
    private let unnarrowed: Selection
    /// Nil if it is faulty, which has been logged.
    private let ownFilter: Filter?

    /// A faulty predicate is only logged, so that the caller can find its own faults before `check`.
    init(_ narrowing: Narrowing, on page: Selection, in scope: Scope) throws {
        self.narrowing = narrowing
        ownFilter = scope.log.attempt {
            try narrowing.selection.predicate.map { try Filter($0, in: scope) } ?? .everything
        }
        var kindAndPeriod = narrowing.selection
        kindAndPeriod.predicate = nil
        unnarrowed = try kindAndPeriod.applied(to: page, in: scope)
        var selection = unnarrowed
        selection.filter = Filter(all: [unnarrowed.filter, ownFilter ?? .nothing])
        self.selection = selection
    }

    /// Throws if the predicate was faulty, or the rows cannot be compared as asked.
    func check() throws {
        if narrowing.compare != nil { try checkCanBeCompared() }
        if ownFilter == nil { throw ReportedFailure() }
    }

    /// With `isCompared`, the earlier rows too if there is a `compare`.
    func rows(
        among pageRows: [Row], measuring measured: Field, isCompared: Bool,
        in context: ReportContext
    ) throws -> BlockRows {
        let context = measured == .amount ? context : context.measuring(measured)
        let candidates = narrowing.staysWithinPage ? pageRows : try unnarrowed.rows(in: context)
        var rows = try (ownFilter ?? .nothing).select(from: candidates)
        var baseline: Baseline?
        if isCompared, let basis = narrowing.compare, let days = selection.period.days {
            baseline = try Baseline(
                basis, for: selection, days: days, isWhole: narrowing.comparesWhole, in: context)
            rows = baseline?.counted(rows, in: context.ledger) ?? rows
        }
        return BlockRows(
            selection: selection, rows: rows, baseline: baseline, measured: measured,
            context: context)
    }

    private func checkCanBeCompared() throws {
        guard selection.period.days != nil else {
            throw Diagnostic(
                "'compare' needs a period with a start and an end", at: narrowing.span,
                hint: "give the page or this block one, such as 'period: this year'")
        }
        guard selection.limit == nil, !selection.hasFixedRows else {
            throw Diagnostic(
                """
                'compare' cannot be used on a page that has a 'limit', or is 'within' one whose \
                rows are fixed
                """, at: narrowing.span)
        }
    }
}
