import Ledger
import Markup
import Query
import Reports
import Support

/// One entry of a page's `values`, as it was written: some rows, or a formula.
struct ValueDefinition: Sendable {
    private static let formulaKeys = ["is", "as"]
    private static let rowKeys =
        SelectionDefinition.narrowingKeys + ["compare", "whole", "by", "depth", "sort", "show"]

    let name: SourceText
    let formula: Formula?
    let format: FieldFormat?
    let narrowing: Narrowing
    private let axes: AxisOptions
    private let sort: [WrittenSortKey]
    private let measure: MeasureChoice

    /// Faults in its keys are logged.
    init(_ entry: YAMLNode.Entry, log: DiagnosticLog) throws {
        name = entry.key
        guard name.text.isIdentifier, !PageFigures.isReserved(name.text) else {
            throw Diagnostic(
                "a value cannot be called \(name.text.quoted)", at: name.span,
                hint: "use one word that the page has no figure of, such as food")
        }
        let keys = try Keys(
            entry.value, known: Self.rowKeys + Self.formulaKeys,
            needingValues: ["predicate", "is"], log: log)
        let unusable =
            keys["is"] == nil
            ? ["as"] + (keys["by"] == nil ? ["sort", "depth"] : []) : Self.rowKeys
        for key in unusable {
            guard let node = keys[key] else { continue }
            let reason =
                keys["is"] != nil
                ? "does not go with 'is'" : key == "as" ? "needs 'is'" : "needs 'by'"
            log.report(Diagnostic("\(key.quoted) \(reason)", at: node.span))
        }
        formula = keys.read("is") { try Formula($0.text()) }
        format = keys.read("as") { try $0.choice("format") }
        narrowing = Narrowing(keys, at: name.span)
        axes = AxisOptions(
            by: keys.read("by") { try $0.word() }, depth: keys.read("depth") { try $0.integer() })
        sort = keys.sort() ?? []
        measure = MeasureChoice(keys)
    }

    /// For one without a formula. Logs every fault before it throws.
    func figures(on page: RowFigures, in scope: Scope) throws -> RowFigures {
        let plan = try NarrowingPlan(narrowing, on: page.selection, in: scope)
        let axis = try axes.by.map { try self.axis(by: $0, of: plan.selection, in: scope.ledger) }
        try plan.check()
        let source = try plan.rows(
            among: page.rows, measuring: measure.field(in: scope.ledger), isCompared: true,
            in: page.context)

        var rows = source.rows
        var selection = source.selection
        var change = source.baseline?.change(to: rows, in: source.ledger)
        var group: GroupKey?
        if let axis {
            let breakdown = try Breakdown(
                rows, by: axis, baseline: source.baseline, in: source.context)
            group = breakdown.groups.keys.first
            rows = breakdown.groups.split(rows).first ?? []
            change = group == nil ? nil : breakdown.change(ofGroup: 0)
            if case .time(let unit, let index) = group {
                selection.period = source.context.calendar.period(unit, index...index).clipped(
                    to: selection.period)
            }
        }
        return RowFigures(
            rows: rows, selection: selection, context: source.context, pageRows: page.rows,
            isCompared: narrowing.compare != nil, change: change, grouping: axis?.grouping,
            group: group)
    }

    private func axis(by name: SourceText, of selection: Selection, in ledger: Ledger) throws
        -> Axis
    {
        let scope = BlockScope(
            ledger: ledger, selection: selection, isCompared: narrowing.compare != nil,
            span: narrowing.span)
        var axis = try axes.axes(defaultBy: name.text, in: scope).groups
        axis.order = try scope.groupOrder(sort, by: name.text)
        return axis
    }
}
