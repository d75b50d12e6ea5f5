import Reports

/// The rows tallied by group, and the series to draw from those tallies.
struct ChartReport: BlockReport {
    let options: ChartBlock
    let axes: Axes
    let breakdown: Breakdown
    private(set) var series: ChartSeries
    private(set) var means = Chart.Means()

    /// Time and weekdays run across. A field's values run down, where their labels have room.
    var isUpright: Bool { axes.groups.grouping.field == nil }

    /// Throws if there are too many groups or cells.
    init(_ source: BlockRows, by axes: Axes, options: ChartBlock) throws {
        var groups = axes.groups
        if groups.grouping.field == nil { groups.keepsEmpty = source.days }
        // A running total is seen against the whole of the earlier periods.
        let baseline = options.isCumulative ? source.baseline?.whole : source.baseline
        breakdown = try Breakdown(
            source.rows, by: groups, across: axes.columns, baseline: baseline, in: source.context)
        series = ChartSeries(breakdown, isCumulative: options.isCumulative)
        self.options = options
        self.axes = axes

        let selection = source.selection
        let context = source.context
        if axes.overlayYears, let years = breakdown.columns {
            series.overlay(
                years, during: selection.knownDays(of: source.rows, in: context),
                in: context.calendar)
        }
        if options.drawsAverage, let unit = groups.grouping.unit {
            means.overall = selection.average(of: source.rows, per: unit, in: context)
        }
        means.rolling = try options.rollingLength.map {
            try RollingMean(
                of: $0, over: breakdown.groups, rows: source.rows, selection, in: context)
        }
    }

    func view(on canvas: BlockCanvas) -> any BlockView { ChartView(report: self, canvas: canvas) }
}
