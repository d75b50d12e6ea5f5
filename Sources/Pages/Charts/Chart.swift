import Ledger
import Markup
import Reports

/// Series of amounts, and how each is to look. `UprightChart` and `LyingChart` draw one.
struct Chart {
    struct Look {
        /// The only series of a chart that is not split.
        static let plain = Look(column: nil, label: "", color: "color-plain", url: nil)

        /// The number by which the page's script knows the series.
        let column: Int?
        let label: String
        /// A CSS class.
        let color: String
        let url: String?
    }

    /// The lines that are drawn over the series.
    struct Means {
        var overall: Int?
        var rolling: RollingMean?

        var amounts: [Int] { ([overall] + (rolling?.means ?? [])).compactMap(\.self) }
    }

    let figures: ChartSeries
    /// One for each series.
    let looks: [Look]
    let canvas: BlockCanvas
    /// Nil for the days of the block's rows.
    var days: ClosedRange<Day>?
    var means = Means()
    /// Where a group leads, or one series of it.
    var url: (_ group: Int, _ series: Int?) -> String? = { _, _ in nil }

    var groups: Partition { figures.groups }
    var isSplit: Bool { looks.first?.column != nil }

    /// "Average of 3 months".
    var rollingLabel: String? {
        means.rolling.map {
            canvas.labels.counted("rollingMean.\(groups.grouping.name)", $0.length)
        }
    }

    /// What `blocks/legend` receives, and the description for screen readers with the dates added.
    func legendValues(description: String) -> TemplateValue {
        let formats = canvas.formats
        let entries = zip(looks, figures.seriesTotals).map { look, total -> TemplateValue in
            [
                "label": .text(look.label), "color": .text(look.color),
                "url": TemplateValue(look.url), "column": TemplateValue(look.column),
                "total": .text(formats.money(total)),
            ]
        }
        let dated = (days ?? canvas.source.days).map { days in
            canvas.words["chartWithDates", ["chart": description, "dates": formats.dates(days)]]
        }
        return [
            "legend": .list(isSplit ? entries : []),
            "hasLegend": .flag(isSplit || !figures.earlier.isEmpty || !means.amounts.isEmpty),
            "mean": TemplateValue(means.overall.map(formats.money)),
            "rollingLabel": TemplateValue(rollingLabel),
            "description": .text(dated ?? description),
        ]
    }
}
