import Ledger
import Markup
import Reports
import Support

extension BlockView {
    func upright(_ chart: ChartData) -> TemplateValue {
        let groups = chart.groups
        let isLine = block.definition.type == .line
        let extents = chart.values.map { values in
            isLine
                ? values.map { $0...$0 }
                : chart.isPaired
                    ? values.flatMap { Stack.extents(of: [$0]) } : Stack.extents(of: values)
        }
        let layout = UprightLayout(
            slots: groups.keys.count,
            values: extents.joined().flatMap { [$0.lowerBound, $0.upperBound] } + chart.earlier,
            unit: .powerOfTen(ledger.currency.decimals))
        let drawn = drawnGroups(of: chart)
        func points(_ groups: [Int], _ value: (Int) -> Int) -> TemplateValue {
            let dated = groups.filter { chart.groups.keys[$0] != .missing }
            return .text(
                dated.map {
                    "\(layout.center(ofSlot: $0).coordinate),\(layout.y(value($0)).coordinate)"
                }.joined(
                    separator: " "))
        }
        let lines = chart.series.enumerated().map { index, series -> TemplateValue in
            [
                "column": TemplateValue(series.column), "color": .text(series.color),
                "points": points(isLine ? drawn : []) { chart.values[$0][index] },
            ]
        }
        let compared =
            block.definition.isCumulative
            ? Array(chart.earlier.indices) : drawn.filter(chart.earlier.indices.contains)
        let earlierMarks = compared.map { group -> TemplateValue in
            let center = layout.center(ofSlot: group)
            let reach = min(layout.slotWidth, layout.barWidth * 1.25) / 2
            return [
                "x1": .coordinate(center - reach), "x2": .coordinate(center + reach),
                "y": .coordinate(layout.y(chart.earlier[group])),
                "value": TemplateValue(chart.earlier[group]),
            ]
        }
        let ticks = layout.scale.ticks.map {
            (value: $0, label: formats.tick($0, step: layout.scale.step))
        }
        return [
            "isLine": .flag(isLine), "isSplit": .flag(chart.isSplit),
            "chartHeight": .coordinate(UprightLayout.height),
            "plotTop": .coordinate(UprightLayout.plotTop),
            "plotHeight": .coordinate(UprightLayout.plotHeight),
            "axisWidth": .coordinate(
                (ticks.map { AxisLabels.width(of: $0.label) }.max() ?? 0).rounded() + 8),
            "slotWidth": .coordinate(layout.slotWidth),
            "barWidth": .coordinate(layout.barWidth / Double(chart.barsPerGroup)),
            "ticks": .list(
                ticks.map {
                    [
                        "y": .coordinate(layout.y($0.value)), "label": .text($0.label),
                        "isZero": .flag($0.value == 0),
                    ]
                }),
            "marks": .list(marks(of: chart, groups: drawn, extents: extents, layout: layout)),
            "lines": .list(isLine ? lines : []), "earlierMarks": .list(earlierMarks),
            "earlierPoints": points(compared) { chart.earlier[$0] },
            "narrowLabels": axisLabels(
                of: groups, layout: layout, plotWidth: AxisLabels.plotWidths.narrow),
            "wideLabels": axisLabels(
                of: groups, layout: layout, plotWidth: AxisLabels.plotWidths.wide),
        ]
    }

    /// A bar or a point for each series of each of `groups`.
    private func marks(
        of chart: ChartData, groups: [Int], extents: [[ClosedRange<Int>]], layout: UprightLayout
    )
        -> [TemplateValue]
    {
        let labels = shortLabels(of: chart.groups)
        let urls = urls(of: chart.groups)
        let seriesNames = chart.series.map {
            $0.label.split(separator: "›").last.map { String($0).trimmed } ?? ""
        }
        let step = chart.isPaired ? layout.barWidth / Double(chart.barsPerGroup) : 0
        var marks: [TemplateValue] = []
        for group in groups {
            let center = layout.center(ofSlot: group)
            let earlier = chart.isSplit ? nil : chart.earlier.dropFirst(group).first
            for (index, series) in chart.series.enumerated() {
                let value = chart.values[group][index]
                guard
                    block.definition.type == .line || value != 0
                        || chart.hasRows(group: group, series: index)
                else {
                    continue
                }
                let bar = layout.bar(extents[group][index])
                let label =
                    chart.isSplit ? "\(labels[group]) · \(seriesNames[index])" : labels[group]
                marks.append([
                    "group": TemplateValue(group), "column": TemplateValue(series.column),
                    "color": .text(series.color),
                    "label": .text(label), "shortLabel": .text(label.shortened(toWidth: 30)),
                    "value": .text(formats.money(value)),
                    "earlier": TemplateValue(earlier.map(formats.money)),
                    "url": urls[group], "center": .coordinate(center),
                    "x": .coordinate(center - layout.barWidth / 2 + Double(index) * step),
                    "slotX": .coordinate(center - layout.slotWidth / 2), "y": .coordinate(bar.y),
                    "height": .coordinate(bar.height),
                ])
            }
        }
        return marks
    }

    /// Time that the data has not reached keeps its place on the axis, but is not drawn as if nothing was spent in it.
    private func drawnGroups(of chart: ChartData) -> [Int] {
        let end =
            [context.dataEnd, ledger.span(of: rows)?.upperBound].compactMap(\.self).max()
            ?? context.today
        return chart.groups.keys.enumerated().compactMap { group, key in
            if case .time(let unit, let index) = key, context.calendar.start(of: unit, index) > end
            {
                nil
            } else {
                group
            }
        }
    }

}
