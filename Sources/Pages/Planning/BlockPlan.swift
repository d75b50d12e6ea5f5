import Ledger
import Query
import Reports
import Support

/// A block whose names have been checked against the ledger.
package struct BlockPlan: Sendable {
    package let definition: BlockDefinition
    /// The page's selection with this block's kind and period, and both predicates.
    package let selection: Selection
    package private(set) var axis: Axis?
    package private(set) var columnAxis: Axis?
    package private(set) var fields: [Field] = []
    package private(set) var rowOrder: [SortKey]
    /// The selection before this block's predicate, which narrows what the page's limit has kept.
    private let unnarrowed: Selection
    private let ownFilter: Filter

    /// Logs every fault before it throws.
    init(_ definition: BlockDefinition, on page: Selection, in scope: Scope) throws {
        self.definition = definition
        var reach = definition.selection
        reach.predicate = nil
        let filter = scope.log.attempt {
            try definition.selection.predicate.map { try Filter($0, in: scope) } ?? .everything
        }
        unnarrowed = try reach.applied(to: page, in: scope)
        ownFilter = filter ?? .nothing
        var selection = unnarrowed
        selection.filter = Filter(all: [unnarrowed.filter, ownFilter])
        self.selection = selection
        rowOrder = page.sort

        let ledger = scope.ledger
        switch definition.name {
        case .summary, .budget: break
        case .recurring: _ = try ledger.field(named: Field.name.name, at: definition.span)
        case .cashflow:
            let by = definition.by ?? SourceText("month", at: definition.span)
            axis = Axis(try Grouping(by, in: ledger), at: by.span)
            guard axis?.grouping.unit != nil else {
                throw Diagnostic(
                    "cash flow is by a unit of time", at: by.span,
                    hint: "use week, month, quarter or year")
            }
        case .chart, .table: try planAxes(in: ledger)
        case .expenses:
            fields =
                try definition.fields?.map { try ledger.field(named: $0.text, at: $0.span) } ?? []
            rowOrder = try definition.sort?.map { try SortKey($0, in: ledger) } ?? page.sort
        }
        try checkComparison()
        guard filter != nil else { throw ReportedFailure() }
    }

    /// Whether the block's rows are among the page's, so that it can follow the page's filter.
    package var staysWithinPage: Bool {
        definition.selection.kind == nil && definition.selection.period == nil
    }

    /// Whether this block lists every row of the page, which gives the page its filter.
    package var listsWholePage: Bool {
        definition.name == .expenses && !definition.selection.choosesRows && definition.limit == nil
    }

    /// The block's rows in ledger order.
    package func rows(pageRows: [Row], in context: ReportContext) throws -> [Row] {
        try ownFilter.select(from: staysWithinPage ? pageRows : unnarrowed.rows(in: context))
    }

    private mutating func planAxes(in ledger: Ledger) throws {
        func makeAxis(_ name: SourceText) throws -> Axis {
            Axis(try Grouping(name, in: ledger), depth: definition.depth, at: name.span)
        }
        let isChart = definition.name == .chart
        var axis = try makeAxis(
            definition.by ?? SourceText(isChart ? "month" : "category", at: definition.span))
        var columns = try definition.across.map(makeAxis)
        axis.isTree = !isChart
        axis.order =
            try definition.sort?.map { try GroupOrder($0, by: definition.by?.text ?? "category") }
            ?? []
        // Over time, it is the series of a chart that need folding.
        if isChart, columns != nil, axis.grouping.field == nil {
            columns?.top = definition.top
        } else {
            axis.top = definition.top
        }
        self.axis = axis
        columnAxis = columns

        if definition.depth != nil, axis.grouping != .field(.category),
            columns?.grouping != .field(.category)
        {
            throw Diagnostic(
                "'depth' cuts the category tree, and this block is not by category",
                at: definition.span)
        }
        if definition.isCumulative || definition.type == .line,
            axis.grouping.unit == nil || axis.top != nil
        {
            throw Diagnostic(
                "a line or a running total needs every unit of time in order", at: definition.span,
                hint: "use by: day, week, month, quarter or year, and no 'top' without 'split'")
        }
    }

    private func checkComparison() throws {
        guard definition.compare != nil else {
            guard
                axis?.order.contains(where: { $0.key == .change || $0.key == .absoluteChange })
                    == true
            else {
                return
            }
            throw Diagnostic(
                "there is no change to sort by", at: definition.span,
                hint: "add 'compare: previous'")
        }
        guard selection.period.days != nil else {
            throw Diagnostic(
                "'compare' needs a period with a start and an end", at: definition.span,
                hint: "give the page or this block one, such as 'period: this year'")
        }
        guard selection.limit == nil else {
            throw Diagnostic(
                "'compare' cannot be used on a page that has a 'limit', or is 'within' one whose rows are fixed",
                at: definition.span)
        }
    }
}
