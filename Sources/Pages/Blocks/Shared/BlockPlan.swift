import Ledger
import Query
import Reports
import Support

/// A block whose names have been checked against the ledger, ready to report on a page's rows.
struct BlockPlan: Sendable {
    fileprivate typealias Reporter = @Sendable (BlockRows) throws -> any BlockReport

    let definition: BlockDefinition
    /// The page's selection with this block's kind and period, and both predicates.
    private let selection: Selection
    /// The selection before this block's predicate, which narrows what the page's limit has kept.
    private let unnarrowed: Selection
    private let ownFilter: Filter
    private let reporter: Reporter

    /// Logs every fault before it throws.
    init(_ definition: BlockDefinition, on page: Selection, in scope: Scope) throws {
        let ownFilter = scope.log.attempt {
            try definition.selection.predicate.map { try Filter($0, in: scope) } ?? .everything
        }
        var kindAndPeriod = definition.selection
        kindAndPeriod.predicate = nil
        let unnarrowed = try kindAndPeriod.applied(to: page, in: scope)
        var selection = unnarrowed
        selection.filter = Filter(all: [unnarrowed.filter, ownFilter ?? .nothing])

        let blockScope = BlockScope(
            ledger: scope.ledger, selection: selection, isCompared: definition.compare != nil,
            span: definition.span)
        reporter = try definition.block.reporter(in: blockScope)
        if blockScope.isCompared { try Self.checkCanBeCompared(selection, at: definition.span) }
        guard let ownFilter else { throw ReportedFailure() }

        self.definition = definition
        self.selection = selection
        self.unnarrowed = unnarrowed
        self.ownFilter = ownFilter
    }

    /// The block's rows, and with a `basis` the earlier ones too.
    func rows(on page: PagePlan, comparedWith basis: Baseline.Basis?) throws -> BlockRows {
        let context = page.context
        let candidates = definition.staysWithinPage ? page.rows : try unnarrowed.rows(in: context)
        let rows = try ownFilter.select(from: candidates)
        guard let basis, let days = selection.period.days else {
            return BlockRows(selection: selection, rows: rows, baseline: nil, context: context)
        }
        let baseline = try Baseline(
            basis, for: selection, days: days, isWhole: definition.comparesWhole, in: context)
        return BlockRows(
            selection: selection, rows: baseline.counted(rows, in: context.ledger),
            baseline: baseline, context: context)
    }

    func report(on rows: BlockRows) throws -> any BlockReport { try reporter(rows) }

    private static func checkCanBeCompared(_ selection: Selection, at span: SourceSpan) throws {
        guard selection.period.days != nil else {
            throw Diagnostic(
                "'compare' needs a period with a start and an end", at: span,
                hint: "give the page or this block one, such as 'period: this year'")
        }
        guard selection.limit == nil, !selection.hasFixedRows else {
            throw Diagnostic(
                """
                'compare' cannot be used on a page that has a 'limit', or is 'within' one whose \
                rows are fixed
                """, at: span)
        }
    }
}

extension Block {
    /// Joins a block to its plan, whose type differs from one kind of block to the next.
    fileprivate func reporter(in scope: BlockScope) throws -> BlockPlan.Reporter {
        let plan = try plan(in: scope)
        return { rows in try report(plan, on: rows) }
    }
}
