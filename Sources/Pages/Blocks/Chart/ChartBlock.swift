import Ledger
import Markup
import Reports
import Support

/// `chart`: bars or a line over time, or lying bars for the values of a field.
struct ChartBlock: Block {
    enum Shape: String, CaseIterable, Sendable {
        case bar, line
    }

    static let name = "chart"
    static let keys = ["by", "split", "depth", "top", "type", "cumulative", "compare", "whole"]

    var axes: AxisOptions
    private(set) var shape = Shape.bar
    private(set) var isCumulative = false

    init(axes: AxisOptions) {
        self.axes = axes
    }

    init(_ keys: Keys) {
        axes = AxisOptions(keys, acrossKey: "split")
        shape = keys.read("type") { try $0.choice("type of chart") } ?? .bar
        isCumulative = keys.read("cumulative") { try $0.flag() } ?? false
    }

    var filterRole: FilterRole { .follows }

    func fitted(to ledger: Ledger) -> ChartBlock? {
        guard let remaining = axes.fitted(to: ledger) else { return nil }
        var chart = self
        chart.axes = remaining
        return chart
    }

    func plan(in scope: BlockScope) throws -> Axes {
        var plan = try axes.axes(defaultBy: "month", in: scope)
        // Over time, it is the series of a chart that need folding.
        if plan.columns != nil, plan.groups.grouping.field == nil {
            plan.columns?.top = axes.top
            plan.groups.top = nil
        }
        let hasEveryUnitOfTime = plan.groups.grouping.unit != nil && plan.groups.top == nil
        guard hasEveryUnitOfTime || (shape == .bar && !isCumulative) else {
            throw Diagnostic(
                "a line or a running total needs every unit of time in order", at: scope.span,
                hint: "use by: day, week, month, quarter or year, and no 'top' without 'split'")
        }
        return plan
    }

    func report(_ plan: Axes, on rows: BlockRows) throws -> ChartReport {
        try ChartReport(rows, by: plan, options: self)
    }
}
