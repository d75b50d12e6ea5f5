import Ledger
import Markup
import Reports

extension BlockView {
    func lying(_ chart: ChartData, totals: [Int]) -> TemplateValue {
        let groups = chart.groups
        let extents = chart.values.map(Stack.extents)
        let scale = ValueScale(
            fitting: extents.joined().flatMap { [$0.lowerBound, $0.upperBound] } + chart.earlier)
        func x(_ value: Int) -> Double { scale.position(of: value) * 100 }
        let (labels, urls) = (labels(of: groups), urls(of: groups))
        let bars = groups.keys.enumerated().map { group, key -> TemplateValue in
            let segments = zip(chart.series, extents[group]).enumerated().compactMap {
                index, pair -> TemplateValue? in
                let (series, extent) = pair
                guard chart.hasRows(group: group, series: index) else { return nil }
                let hasOwnColor =
                    !chart.isSplit && (groups.grouping == .field(.category) || key == .other)
                return [
                    "column": TemplateValue(series.column),
                    "label": .text(chart.isSplit ? series.label : labels[group]),
                    "color": .text(
                        hasOwnColor
                            ? renderer.site.palette.color(
                                of: key, by: groups.grouping, index: group) : series.color),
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
                    change(from: $0, to: total).merging([
                        "x": .coordinate(x($0)), "value": TemplateValue($0),
                    ])
                } ?? .null,
            ]
        }
        return ["bars": .list(bars)]
    }
}
