import Ledger
import Markup
import Reports

/// What `blocks/lying-chart` receives: a bar for each group, made of a segment for each series.
struct LyingChart {
    private let chart: Chart
    /// By group, then by series.
    private let extents: [[ClosedRange<Int>]]
    private let scale: ValueScale
    private let labels: [String]

    private var canvas: BlockCanvas { chart.canvas }

    init(_ chart: Chart) {
        self.chart = chart
        extents = chart.figures.values.map(Stack.extents)
        scale = ValueScale(fitting: Stack.ends(of: extents) + chart.figures.earlier)
        labels = chart.canvas.labels.labels(of: chart.groups)
    }

    var values: TemplateValue {
        let bars = chart.groups.keys.indices.map { group -> TemplateValue in
            let drawn = chart.looks.indices.filter {
                chart.figures.hasRows(group: group, series: $0)
            }
            return [
                "index": TemplateValue(group),
                "label": .text(labels[group]),
                "url": TemplateValue(chart.url(group, nil)),
                "total": .text(canvas.formats.money(chart.figures.groupTotals[group])),
                "segments": .list(drawn.map { segment(group: group, series: $0) }),
                "change": chart.figures.change(ofGroup: group).map(earlierMark) ?? .null,
            ]
        }
        return ["bars": .list(bars)]
    }

    private func x(_ value: Int) -> Double { scale.position(of: value) * 100 }

    private func segment(group: Int, series: Int) -> TemplateValue {
        let look = chart.looks[series]
        let extent = extents[group][series]
        return [
            "column": TemplateValue(look.column),
            "label": .text(chart.isSplit ? look.label : labels[group]),
            "color": .text(ownColor(ofGroup: group) ?? look.color),
            "value": .text(canvas.formats.money(chart.figures.values[group][series])),
            "x": .coordinate(x(extent.lowerBound)),
            "width": .coordinate(x(extent.upperBound) - x(extent.lowerBound)),
        ]
    }

    /// Categories and "Other" have colours of their own, unless the bars are split into series.
    private func ownColor(ofGroup group: Int) -> String? {
        let grouping = chart.groups.grouping
        let key = chart.groups.keys[group]
        guard !chart.isSplit, grouping == .field(.category) || key == .other else { return nil }
        return canvas.palette.color(of: key, by: grouping, index: group)
    }

    private func earlierMark(_ change: Change) -> TemplateValue {
        canvas.values(of: change).merging([
            "x": .coordinate(x(change.earlier)), "value": TemplateValue(change.earlier),
        ])
    }
}
