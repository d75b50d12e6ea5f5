import Ledger
import Markup
import Reports

/// Gives each series its label and colour, and has the chart drawn upright or lying.
struct ChartView: BlockView {
    let report: ChartReport
    let canvas: BlockCanvas

    private var links: FigureLinks { FigureLinks(on: canvas, depth: options.axes.depth) }
    private var options: ChartBlock { report.options }
    private var breakdown: Breakdown { report.breakdown }

    var template: String { report.isUpright ? "upright-chart" : "lying-chart" }

    var defaultTitle: String? {
        options.isCumulative
            ? canvas.words["runningTotal"]
            : canvas.labels.title(by: report.axes.groupings, of: canvas.source.measured)
    }

    var scriptData: BlockScriptData? {
        .figures(
            FollowedFigures(
                breakdown: breakdown, depth: options.axes.depth, isCumulative: options.isCumulative)
        )
    }

    /// A running total over one whole month, year or the like links to that unit's own page.
    var detailPath: String? {
        let period = canvas.source.selection.period
        guard options.isCumulative, !canvas.followsFilter, canvas.page.plan.isUnfiltered,
            let start = period.first,
            period == canvas.calendar.period(period.unit, containing: start)
        else { return nil }
        let index = canvas.calendar.index(of: period.unit, containing: start)
        return canvas.groupPages(by: .time(period.unit))?.path(for: .time(period.unit, index))
    }

    var values: TemplateValue {
        var chart = Chart(figures: report.series, looks: looks, canvas: canvas, means: report.means)
        chart.url = { [links] group, series in url(group: group, series: series, links: links) }
        let groups = canvas.labels.afterBy(report.axes.groupings)
        let description = canvas.words["chartOf.\(canvas.source.kind.rawValue)", ["groups": groups]]
        let drawing = report.isUpright ? upright(chart).values : LyingChart(chart).values
        return chart.legendValues(description: description).merging(drawing)
            .merging(["groupsOverlap": .flag(report.axes.overlap(in: canvas.ledger))])
    }

    /// A running total is of all the time up to its own.
    private func url(group: Int, series: Int?, links: FigureLinks) -> String? {
        guard options.isCumulative else {
            return breakdown.tallies[group].count > 0
                ? links.url((breakdown.groups, group), (breakdown.columns, series)) : nil
        }
        return links.url((breakdown.groups, group), (breakdown.columns, series)) { query in
            query.period.first = canvas.source.selection.period.first
        }
    }

    private func upright(_ chart: Chart) -> UprightChart {
        let overlays = report.axes.overlayYears
        let style: UprightChart.Style =
            switch options.shape {
            case .line: .lines
            case .bar: overlays ? .barsSideBySide : .stackedBars
            case nil: overlays ? .lines : .stackedBars
            }
        return UprightChart(chart, style: style, isRanked: report.axes.groups.top != nil)
    }

    private var looks: [Chart.Look] {
        guard let columns = breakdown.columns else { return [.plain] }
        let labels = canvas.labels.labels(of: columns)
        let links = links
        return columns.keys.enumerated().map { column, key in
            // The newest of overlaid years has the first colour.
            let index = report.axes.overlayYears ? columns.keys.count - 1 - column : column
            let color = canvas.palette.color(of: key, by: columns.grouping, index: index)
            return Chart.Look(
                column: column, label: labels[column], color: color,
                url: links.url((columns, column)))
        }
    }
}
