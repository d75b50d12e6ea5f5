import Ledger
import Markup
import Query
import Reports
import Support

/// `table`: figures for each group, or with `columns` a pivot.
struct TableBlock: Block {
    static let name = "table"
    static let keys = ["by", "columns", "show", "depth", "sort", "top", "compare", "whole"]
    private static let defaultGrouping = "category"

    var axes: AxisOptions
    var measures: [Measure]?
    var sort: [WrittenSortKey] = []

    init(axes: AxisOptions) {
        self.axes = axes
    }

    init(_ keys: Keys) {
        axes = AxisOptions(keys, acrossKey: "columns")
        measures = keys.words("show", splitBy: ", ")?.compactMap { word in
            keys.log.attempt { try word.choice("measure") }
        }
        sort = keys.sort() ?? []
    }

    var filterRole: FilterRole { .follows }

    func fitted(to ledger: Ledger) -> TableBlock? {
        guard let remaining = axes.fitted(to: ledger) else { return nil }
        var table = self
        table.axes = remaining
        return table
    }

    func plan(in scope: BlockScope) throws -> Axes {
        var plan = try axes.axes(defaultBy: Self.defaultGrouping, in: scope)
        let groupingName = axes.by?.text ?? Self.defaultGrouping
        plan.groups.isTree = true
        plan.groups.order = try sort.map { try GroupOrder($0, by: groupingName) }

        let sortsByChange = plan.groups.order.contains {
            [.change, .absoluteChange].contains($0.key)
        }
        guard scope.isCompared || !sortsByChange else {
            throw Diagnostic(
                "there is no change to sort by", at: scope.span, hint: "add 'compare: previous'")
        }
        return plan
    }

    func report(_ plan: Axes, on rows: BlockRows) throws -> TableReport {
        try TableReport(rows, by: plan, measures: measures)
    }
}
