import Ledger
import Markup
import Reports
import Support

/// What `blocks/upright-chart` receives: a slot for each unit of time or weekday, and both axes.
struct UprightChart {
    enum Style {
        case stackedBars, barsSideBySide, lines

        /// The amounts from which and to which each of a group's series is drawn.
        fileprivate func extents(of values: [Int]) -> [ClosedRange<Int>] {
            switch self {
            case .stackedBars: Stack.extents(of: values)
            case .barsSideBySide: values.map { min(0, $0)...max(0, $0) }
            case .lines: values.map { $0...$0 }
            }
        }
    }

    /// The label under the pointer is cut to this many cells.
    private static let longestLabel = 30
    /// The pixels between the value axis's labels and the plot.
    private static let axisMargin = 8.0
    /// How much wider than its bar the mark of an earlier figure is.
    private static let earlierMarkWidth = 1.25

    private let chart: Chart
    private let style: Style
    private let isRanked: Bool
    /// By group, then by series.
    private let extents: [[ClosedRange<Int>]]
    /// By group, the range that is shaded around a line. Empty for none.
    private let band: [ClosedRange<Int>]
    private let layout: UprightLayout
    private let drawnGroups: [Int]
    private let groupLabels: [String]
    /// A category's last level is enough beside the legend.
    private let seriesNames: [String]

    private var canvas: BlockCanvas { chart.canvas }
    private var figures: ChartSeries { chart.figures }

    /// `isRanked` says that `top` has picked the groups, so that they are not consecutive. Time is
    /// drawn up to `end`, or else as far as the data reaches.
    init(
        _ chart: Chart, style: Style, isRanked: Bool, upTo end: Day? = nil,
        band: [ClosedRange<Int>] = []
    ) {
        self.band = band
        self.chart = chart
        self.style = style
        self.isRanked = isRanked
        extents = chart.figures.values.map(style.extents)
        layout = UprightLayout(
            slots: chart.groups.keys.count,
            values: Stack.ends(of: extents + [band]) + chart.figures.earlier + chart.means.amounts,
            unit: .powerOfTen(chart.canvas.ledger.currency.decimals))
        drawnGroups = Self.groupsThatHaveBegun(in: chart, by: end)
        groupLabels = chart.canvas.labels.shortLabels(of: chart.groups)
        seriesNames = chart.looks.map { Labels.lastLevel(of: $0.label) }
    }

    /// Time that the data has not reached keeps its place on the axis, but is not drawn as if
    /// nothing was spent in it.
    private static func groupsThatHaveBegun(in chart: Chart, by end: Day?) -> [Int] {
        let source = chart.canvas.source
        let end = end ?? source.context.lastKnownDay(with: source.rows)
        return chart.groups.keys.indices.filter { group in
            guard case .time(let unit, let index) = chart.groups.keys[group] else { return true }
            return source.context.calendar.start(of: unit, index) <= end
        }
    }

    var values: TemplateValue {
        let timeAxis = TimeAxis(groups: chart.groups, isRanked: isRanked, labels: canvas.labels)
        let endLabels = EndLabels(of: chart, lastPoints: lastPoints, in: layout)
        let frame: TemplateValue = [
            "isLine": .flag(style == .lines),
            "isSplit": .flag(chart.isSplit),
            "endLabels": endLabels.values,
            "endMargin": .coordinate(endLabels.margin),
            "slots": .list(slots),
            "chartHeight": .coordinate(UprightLayout.height),
            "plotTop": .coordinate(UprightLayout.plotTop),
            "plotHeight": .coordinate(UprightLayout.plotHeight),
            "slotWidth": .coordinate(layout.slotWidth),
            "barWidth": .coordinate(barWidth),
            "narrowLabels": timeAxis.values(
                in: layout, plotWidth: LabelSpacing.narrowPlot - endLabels.margin),
            "wideLabels": timeAxis.values(
                in: layout, plotWidth: LabelSpacing.widePlot - endLabels.margin),
        ]
        return frame.merging(valueAxis).merging([
            "marks": .list(marks),
            "lines": .list(style == .lines ? chart.looks.indices.map(line) : []),
            "bandPoints": bandPoints,
            "meanY": chart.means.overall.map { .coordinate(layout.y($0)) } ?? .null,
            "highestMean": TemplateValue(chart.means.amounts.max()),
            "rollingPath": rollingPath,
            "earlierMarks": .list(comparedGroups.map(earlierMark)),
            "earlierPoints": points(at: comparedGroups) { figures.earlier[$0] },
        ])
    }

    private var barWidth: Double {
        style == .barsSideBySide ? layout.barWidth / Double(chart.looks.count) : layout.barWidth
    }

    private var valueAxis: TemplateValue {
        let amounts = layout.scale.ticks
        let labels = amounts.map { canvas.formats.tick($0, step: layout.scale.step) }
        let ticks = zip(amounts, labels).map { amount, label -> TemplateValue in
            [
                "y": .coordinate(layout.y(amount)), "label": .text(label),
                "isZero": .flag(amount == 0),
            ]
        }
        let widestLabel = labels.map(LabelSpacing.width).max() ?? 0
        return [
            "ticks": .list(ticks),
            "axisWidth": .coordinate(widestLabel.rounded() + Self.axisMargin),
        ]
    }

    /// The group at which each line ends, by series, and then that of the earlier line.
    private var lastPoints: (series: [Int?], earlier: Int?) {
        guard style == .lines else { return ([], nil) }
        let dated = drawnGroups.filter { chart.groups.keys[$0] != .missing }
        return (
            chart.looks.indices.map { series in dated.last { isDrawn(group: $0, series: series) } },
            comparedGroups.last { chart.groups.keys[$0] != .missing }
        )
    }

    /// The room of each group, with what its tooltip says beside the series.
    private var slots: [TemplateValue] {
        let money: (Int) -> String = canvas.formats.money
        return groupLabels.enumerated().map { group, label in
            let hasTotal = style == .stackedBars && chart.isSplit
            return [
                "group": TemplateValue(group), "label": .text(label),
                "x": .coordinate(layout.center(ofSlot: group) - layout.slotWidth / 2),
                "total": TemplateValue(
                    hasTotal
                        ? money(
                            figures.isCumulative
                                ? figures.values[group].reduce(0, +) : figures.groupTotals[group])
                        : nil),
                "earlier": TemplateValue(figures.change(ofGroup: group).map { money($0.earlier) }),
                "rolling": TemplateValue(chart.means.rolling?.means[group].map(money)),
            ]
        }
    }

    /// A bar or a point for each series of each drawn group.
    private var marks: [TemplateValue] {
        var marks: [TemplateValue] = []
        for group in drawnGroups {
            for series in chart.looks.indices where isDrawn(group: group, series: series) {
                var label = groupLabels[group]
                if chart.isSplit { label += " · " + seriesNames[series] }
                let url = chart.url(group, chart.isSplit ? series : nil)
                marks.append(mark(group: group, series: series, label: label, url: url))
            }
        }
        return marks
    }

    private func isDrawn(group: Int, series: Int) -> Bool {
        guard style != .lines else { return figures.isInData(group: group, series: series) }
        return figures.values[group][series] != 0 || figures.hasRows(group: group, series: series)
            || (series == 0 && chart.means.rolling?.means[group] != nil)
    }

    private func mark(group: Int, series: Int, label: String, url: String?) -> TemplateValue {
        let formats = canvas.formats
        let center = layout.center(ofSlot: group)
        let bar = layout.bar(extents[group][series])
        let offset = style == .barsSideBySide ? Double(series) * barWidth : 0
        let earlier = chart.isSplit ? nil : figures.change(ofGroup: group)?.earlier
        return [
            "group": TemplateValue(group),
            "column": TemplateValue(chart.looks[series].column),
            "color": .text(chart.looks[series].color),
            "series": TemplateValue(
                chart.isSplit ? seriesNames[series] : nil),
            "label": .text(label),
            "shortLabel": .text(label.shortened(toWidth: Self.longestLabel)),
            "value": .text(formats.money(figures.values[group][series])),
            "earlier": TemplateValue(earlier.map(formats.money)),
            "rolling": TemplateValue(chart.means.rolling?.means[group].map(formats.money)),
            "url": TemplateValue(url),
            "center": .coordinate(center),
            "x": .coordinate(center - layout.barWidth / 2 + offset),
            "slotX": .coordinate(center - layout.slotWidth / 2),
            "y": .coordinate(bar.top),
            "height": .coordinate(bar.height),
        ]
    }

    private func line(series: Int) -> TemplateValue {
        [
            "column": TemplateValue(chart.looks[series].column),
            "color": .text(chart.looks[series].color),
            "points": points(at: drawnGroups.filter { isDrawn(group: $0, series: series) }) {
                figures.values[$0][series]
            },
        ]
    }

    /// An earlier running total goes on to the period's end, to show where this one may be heading.
    private var comparedGroups: [Int] {
        let groups = figures.isCumulative ? Array(chart.groups.keys.indices) : drawnGroups
        return groups.filter { figures.change(ofGroup: $0) != nil }
    }

    private func earlierMark(group: Int) -> TemplateValue {
        let center = layout.center(ofSlot: group)
        let reach = min(layout.slotWidth, layout.barWidth * Self.earlierMarkWidth) / 2
        return [
            "x1": .coordinate(center - reach),
            "x2": .coordinate(center + reach),
            "y": .coordinate(layout.y(figures.earlier[group])),
            "value": TemplateValue(figures.earlier[group]),
        ]
    }

    private var rollingPath: TemplateValue {
        let points = drawnGroups.compactMap { group in
            chart.means.rolling?.means[group].map { point(at: group, amount: $0) }
        }
        return TemplateValue(points.isEmpty ? nil : "M" + points.joined(separator: " "))
    }

    /// Along the top of the band, and back along its bottom.
    private var bandPoints: TemplateValue {
        guard !band.isEmpty else { return .null }
        let top = band.indices.map { point(at: $0, amount: band[$0].upperBound) }
        let bottom = band.indices.map { point(at: $0, amount: band[$0].lowerBound) }
        return .text((top + bottom.reversed()).joined(separator: " "))
    }

    private func point(at group: Int, amount: Int) -> String {
        "\(layout.center(ofSlot: group).coordinate),\(layout.y(amount).coordinate)"
    }

    /// A polyline's points. The rows without a date are not on the line.
    private func points(at groups: [Int], amount: (_ group: Int) -> Int) -> TemplateValue {
        let dated = groups.filter { chart.groups.keys[$0] != .missing }
        let points = dated.map { point(at: $0, amount: amount($0)) }
        return .text(points.joined(separator: " "))
    }
}
