import Ledger
import Markup
import Reports

extension BlockView {
    func chart(addingTo data: inout RowData) throws -> Presentation {
        var axis = block.axis ?? Axis(.time(.month))
        let isUpright = axis.grouping.field == nil
        if isUpright { axis.keepsEmpty = days }
        let isCumulative = block.definition.isCumulative
        let breakdown = try Breakdown(
            rows, by: axis, across: block.columnAxis,
            baseline: isCumulative ? baseline?.whole : baseline, in: context)
        data.follow(self, breakdown)

        var values =
            breakdown.columns == nil
            ? breakdown.tallies.map { [$0.total] } : breakdown.cells.map { $0.map(\.total) }
        var earlier = breakdown.earlier
        for group in values.indices.dropFirst() where isCumulative {
            values[group] = zip(values[group - 1], values[group]).map(+)
        }
        if isCumulative { earlier = breakdown.runningEarlier }
        let chart = ChartData(
            groups: breakdown.groups, series: series(of: breakdown), values: values,
            earlier: earlier,
            tallies: breakdown.cells)
        let title = isCumulative ? "Running total" : defaultTitle
        let common = legend(
            of: chart, description: "Chart of \(nouns.many) \(defaultTitle.lowercased())")
        return isUpright
            ? ("upright-chart", title, common.merging(upright(chart)))
            : (
                "lying-chart", title,
                common.merging(lying(chart, totals: breakdown.tallies.map(\.total)))
            )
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
                ChartData.Series(
                    column: nil, label: "", color: "color-plain", url: .null,
                    total: breakdown.total.total)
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

}
