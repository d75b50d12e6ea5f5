import Markup
import Reports
import Support

/// The names at the ends of a chart's lines, moved apart where they would touch.
struct EndLabels {
    private struct Label {
        let text: String
        let color: String
        let column: Int?
        let isEarlier: Bool
        let x: Double
        var y: Double
    }

    /// In cells. The legend has the whole name.
    private static let longest = 9
    private static let mostLabels = 6
    private static let lineHeight = 13.0
    /// The pixels between a line's end and its label.
    private static let gap = 8.0

    private var labels: [Label] = []

    /// `lastPoints` are the groups at which the lines end.
    init(of chart: Chart, lastPoints: (series: [Int?], earlier: Int?), in layout: UprightLayout) {
        func add(
            _ text: String, color: String, column: Int?, isEarlier: Bool = false, group: Int,
            amount: Int
        ) {
            labels.append(
                Label(
                    text: text.shortened(toWidth: Self.longest), color: color, column: column,
                    isEarlier: isEarlier, x: layout.center(ofSlot: group), y: layout.y(amount)))
        }
        let canvas = chart.canvas
        let names = canvas.source.baseline.map {
            ComparisonText(
                baseline: $0, period: canvas.source.selection.period, labels: canvas.labels
            ).shortNames
        }
        for case (let series, let group?) in lastPoints.series.enumerated()
        where lastPoints.series.count <= Self.mostLabels {
            let look = chart.looks[series]
            guard let text = chart.isSplit ? Labels.lastLevel(of: look.label) : names?.own else {
                continue
            }
            add(
                text, color: look.color, column: look.column, group: group,
                amount: chart.figures.values[group][series])
        }
        if let group = lastPoints.earlier, let names {
            add(
                names.earlier, color: "color-none", column: nil, isEarlier: true, group: group,
                amount: chart.figures.earlier[group])
        }
        // Upwards from the lowest, since the axis's own labels lie below.
        labels.sort { $0.y > $1.y }
        for index in labels.indices.dropFirst() {
            labels[index].y = min(labels[index].y, labels[index - 1].y - Self.lineHeight)
        }
        let overshoot = max(0, Self.lineHeight / 2 - (labels.last?.y ?? Self.lineHeight))
        for index in labels.indices { labels[index].y += overshoot }
    }

    /// The pixels that they need beside the plot.
    var margin: Double {
        labels.map { (LabelSpacing.width(of: $0.text) + Self.gap).rounded() }.max() ?? 0
    }

    var values: TemplateValue {
        .list(
            labels.map { label in
                [
                    "label": .text(label.text), "color": .text(label.color),
                    "column": TemplateValue(label.column), "isEarlier": .flag(label.isEarlier),
                    "x": .coordinate(label.x), "y": .coordinate(label.y),
                ]
            })
    }
}
