import ChartLayout
import Ledger
import Markup
import Reports

/// A breakdown as the series that a chart draws.
struct ChartData {
    struct Series {
        /// Nil where the chart is not split.
        let column: Int?
        let label: String
        let color: String
        let url: TemplateValue
        let total: Int
    }

    let groups: Partition
    let series: [Series]
    /// By group, then by series. Running totals if the chart is cumulative.
    let values: [[Int]]
    /// By group. Empty without a comparison.
    var earlier: [Int] = []
    /// By group, then by series. Empty where every bar is drawn, whether it has rows or not.
    var tallies: [[Tally]] = []
    /// Whether the series stand side by side rather than stacked.
    var isPaired = false

    var isSplit: Bool { series.first?.column != nil }

    func hasRows(group: Int, series: Int) -> Bool { tallies.isEmpty || tallies[group][series].count > 0 }
}

extension BlockView {
    func chart(addingTo data: inout RowData) throws -> Presentation {
        var axis = block.axis ?? Axis(.time(.month))
        let isUpright = axis.grouping.field == nil
        if isUpright { axis.keepsEmpty = days }
        let isCumulative = block.definition.isCumulative
        let breakdown = try Breakdown(
            rows, by: axis, across: block.columnAxis, baseline: isCumulative ? baseline?.whole : baseline, in: context)
        data.follow(self, breakdown)

        var values =
            breakdown.columns == nil ? breakdown.tallies.map { [$0.total] } : breakdown.cells.map { $0.map(\.total) }
        var earlier = breakdown.earlier
        for group in values.indices.dropFirst() where isCumulative {
            values[group] = zip(values[group - 1], values[group]).map(+)
        }
        if isCumulative { earlier = breakdown.runningEarlier }
        let chart = ChartData(
            groups: breakdown.groups, series: series(of: breakdown), values: values, earlier: earlier,
            tallies: breakdown.cells)
        let title = isCumulative ? "Running total" : defaultTitle
        let common = legend(of: chart, description: "Chart of \(nouns.many) \(defaultTitle.lowercased())")
        return isUpright
            ? ("upright-chart", title, common.merging(upright(chart)))
            : ("lying-chart", title, common.merging(lying(chart, totals: breakdown.tallies.map(\.total))))
    }

    func legend(of chart: ChartData, description: String) -> TemplateValue {
        let legend = chart.series.filter { $0.column != nil }.map { series -> TemplateValue in
            [
                "label": .text(series.label), "color": .text(series.color), "url": series.url,
                "column": TemplateValue(series.column), "total": .text(formats.money(series.total)),
            ]
        }
        return [
            "legend": .list(legend), "hasLegend": .flag(chart.isSplit || !chart.earlier.isEmpty),
            "description": .text(description + (days.map { ", " + formats.dates($0) } ?? "")),
        ]
    }

    private func series(of breakdown: Breakdown) -> [ChartData.Series] {
        guard let columns = breakdown.columns else {
            return [
                ChartData.Series(column: nil, label: "", color: "color-plain", url: .null, total: breakdown.total.total)
            ]
        }
        let (labels, urls) = (labels(of: columns), urls(of: columns))
        return columns.keys.enumerated().map { index, key in
            ChartData.Series(
                column: index, label: labels[index],
                color: renderer.site.palette.color(of: key, by: columns.grouping, index: index),
                url: urls[index], total: breakdown.columnTallies[index].total)
        }
    }

    private func lying(_ chart: ChartData, totals: [Int]) -> TemplateValue {
        let groups = chart.groups
        let extents = chart.values.map(Stack.extents)
        let scale = ValueScale(fitting: extents.joined().flatMap { [$0.lowerBound, $0.upperBound] } + chart.earlier)
        func x(_ value: Int) -> Double { scale.position(of: value) * 100 }
        let (labels, urls) = (labels(of: groups), urls(of: groups))
        let bars = groups.keys.enumerated().map { group, key -> TemplateValue in
            let segments = zip(chart.series, extents[group]).enumerated().compactMap { index, pair -> TemplateValue? in
                let (series, extent) = pair
                guard chart.hasRows(group: group, series: index) else { return nil }
                let hasOwnColor = !chart.isSplit && (groups.grouping == .field(.category) || key == .other)
                return [
                    "column": TemplateValue(series.column),
                    "label": .text(chart.isSplit ? series.label : labels[group]),
                    "color": .text(
                        hasOwnColor
                            ? renderer.site.palette.color(of: key, by: groups.grouping, index: group) : series.color),
                    "value": .text(formats.money(chart.values[group][index])),
                    "x": .coordinate(x(extent.lowerBound)),
                    "width": .coordinate(x(extent.upperBound) - x(extent.lowerBound)),
                ]
            }
            let total = totals[group]
            let earlier = chart.earlier.dropFirst(group).first
            return [
                "index": TemplateValue(group), "label": .text(labels[group]), "url": urls[group],
                "total": .text(formats.money(total)), "segments": .list(segments),
                "change": earlier.map {
                    change(from: $0, to: total).merging(["x": .coordinate(x($0)), "value": TemplateValue($0)])
                } ?? .null,
            ]
        }
        return ["bars": .list(bars)]
    }
}

extension TemplateValue {
    /// A position in a chart, to three decimals.
    static func coordinate(_ value: Double) -> TemplateValue { .text(value.coordinate) }
}

extension Double {
    var coordinate: String { DecimalNumber(units: Int((self * 1000).rounded()), scale: 3).shortest.text }
}
