import Ledger
import Markup
import Query
import Reports
import Support

/// `table`: figures for each group, or with `columns` a pivot.
struct TableBlock: Block {
    struct Plan {
        let axes: Axes
        /// Empty for the usual ones.
        let measures: [TableMeasure]
    }

    static let name = "table"
    static let keys = ["by", "columns", "show", "depth", "sort", "top", "compare", "whole"]
    private static let defaultGrouping = "category"

    var axes: AxisOptions
    var measures: [SourceText] = []
    var sort: [WrittenSortKey] = []

    init(axes: AxisOptions) {
        self.axes = axes
    }

    init(_ keys: Keys) {
        axes = AxisOptions(keys, acrossKey: "columns")
        measures = keys.words("show", splitBy: ", ") ?? []
        sort = keys.sort() ?? []
    }

    var filterRole: FilterRole { .follows }

    /// The first sum in the site's currency. Shares, averages and changes are of that.
    func measuredField(in ledger: Ledger) throws -> Field {
        let sums = try measures.compactMap { try TableMeasure($0, in: ledger).field }
        return sums.first { $0 != .originalAmount } ?? .amount
    }

    func fitted(to ledger: Ledger) -> TableBlock? {
        guard let remaining = axes.fitted(to: ledger) else { return nil }
        var table = self
        table.axes = remaining
        return table
    }

    func plan(in scope: BlockScope) throws -> Plan {
        var plan = try axes.axes(defaultBy: Self.defaultGrouping, in: scope)
        let groupingName = axes.by?.text ?? Self.defaultGrouping
        plan.groups.isTree = true
        plan.groups.order = try scope.groupOrder(sort, by: groupingName)
        let shown = try measures.map { try TableMeasure($0, in: scope.ledger) }
        if let index = shown.firstIndex(of: .sum(.originalAmount)),
            !plan.groupings.contains(.field(.currency))
        {
            throw Diagnostic(
                "amounts of different currencies cannot be added up", at: measures[index].span,
                hint: "add 'by: currency'")
        }
        return Plan(axes: plan, measures: shown)
    }

    func report(_ plan: Plan, on rows: BlockRows) throws -> TableReport {
        try TableReport(rows, by: plan.axes, measures: plan.measures)
    }
}
