import Ledger
import Query
import Reports
import Support

/// A block whose names have been checked against the ledger, ready to report on a page's rows.
final class BlockPlan: Sendable {
    fileprivate typealias Reporter = @Sendable (BlockRows) throws -> any BlockReport

    let definition: BlockDefinition
    private let narrowing: NarrowingPlan
    private let measured: Field
    private let reporter: Reporter

    /// Logs every fault before it throws.
    init(_ definition: BlockDefinition, on page: Selection, in scope: Scope) throws {
        self.definition = definition
        narrowing = try NarrowingPlan(definition.narrowing, on: page, in: scope)
        let blockScope = BlockScope(
            ledger: scope.ledger, selection: narrowing.selection,
            isCompared: definition.narrowing.compare != nil, span: definition.span)
        reporter = try definition.block.reporter(in: blockScope)
        measured = try definition.block.measuredField(in: scope.ledger)
        try narrowing.check()
    }

    /// The block's rows. With `isCompared`, the earlier ones too if it has `compare`.
    func rows(on page: PagePlan, isCompared: Bool) throws -> BlockRows {
        var rows = try narrowing.rows(
            among: page.rows, measuring: measured, isCompared: isCompared, in: page.context)
        if page.position?.grouping == .field(.category), definition.selection.predicate == nil,
            RowFinder.conditions(of: page) != nil
        {
            rows.category = page.position?.key.path ?? ""
        }
        return rows
    }

    func report(on rows: BlockRows) throws -> any BlockReport { try reporter(rows) }
}

extension Block {
    /// Joins a block to its plan, whose type differs from one kind of block to the next.
    fileprivate func reporter(in scope: BlockScope) throws -> BlockPlan.Reporter {
        let plan = try plan(in: scope)
        return { rows in try report(plan, on: rows) }
    }
}
