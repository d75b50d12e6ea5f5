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
    static let keys = [
        "by", "split", "show", "depth", "top", "type", "cumulative", "rolling", "average",
        "compare", "whole",
    ]
    private static let rollingLengths = 2...366

    var axes: AxisOptions
    /// Nil for bars, or for lines if years are overlaid.
    private(set) var shape: Shape?
    private(set) var isCumulative = false
    /// How many units of time each rolling mean covers.
    private(set) var rollingLength: Int?
    private(set) var drawsAverage = false
    private var measure = MeasureChoice()

    init(axes: AxisOptions) {
        self.axes = axes
    }

    init(_ keys: Keys) {
        axes = AxisOptions(keys, acrossKey: "split")
        measure = MeasureChoice(keys)
        shape = keys.read("type") { try $0.choice("type of chart") }
        isCumulative = keys.read("cumulative") { try $0.flag() } ?? false
        drawsAverage = keys.read("average") { try $0.flag() } ?? false
        rollingLength = keys.read("rolling") { node in
            let length = try node.integer()
            guard Self.rollingLengths.contains(length) else {
                throw Diagnostic(
                    "a rolling mean is over 2 to \(Self.rollingLengths.upperBound) units of time",
                    at: node.span)
            }
            return length
        }
    }

    var filterRole: FilterRole {
        let names = [axes.by, axes.across].map { $0?.text.lowercased() }
        return names == [Grouping.monthOfYear.name.lowercased(), TimeUnit.year.rawValue]
            ? .ignores : .follows
    }

    var looksBeyondOwnRows: Bool { rollingLength != nil }

    func measuredField(in ledger: Ledger) throws -> Field { try measure.field(in: ledger) }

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
        let hasEveryMonth = plan.groups.grouping == .monthOfYear && plan.groups.top == nil
        guard hasEveryUnitOfTime || hasEveryMonth || (shape != .line && !isCumulative) else {
            throw Diagnostic(
                "a line or a running total needs every unit of time in order", at: scope.span,
                hint: "use by: day, week, month, quarter or year, and no 'top' without 'split'")
        }
        guard (hasEveryUnitOfTime && !isCumulative) || (rollingLength == nil && !drawsAverage)
        else {
            throw Diagnostic(
                "'rolling' and 'average' need the total of every unit of time", at: scope.span,
                hint: "use by: day, week, month, quarter or year, and no 'cumulative'")
        }
        return plan
    }

    func report(_ plan: Axes, on rows: BlockRows) throws -> ChartReport {
        try ChartReport(rows, by: plan, options: self)
    }
}
