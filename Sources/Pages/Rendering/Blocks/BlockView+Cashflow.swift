import Ledger
import Markup
import Reports

extension BlockView {
    /// `rows` are the income and the expenses together.
    func cashflow(_ rows: [Row]) throws -> Presentation {
        var axis = block.axis ?? Axis(.time(.month))
        axis.keepsEmpty = block.selection.days(of: rows, in: ledger)
        let breakdown = try Breakdown(rows, by: axis, across: Axis(.field(.kind)), in: context)
        let columns = [Kind.income, .expense].map {
            breakdown.columns?.keys.firstIndex(of: .value(.text($0.rawValue)))
        }
        func pair(_ tallies: [Tally]) -> [Int] { columns.map { $0.map { tallies[$0].total } ?? 0 } }
        func figures(_ pair: [Int]) -> TemplateValue {
            let net = pair[0] - pair[1]
            return [
                "income": .text(formats.money(pair[0])), "spending": .text(formats.money(pair[1])),
                "net": .text(formats.signedMoney(net)),
                "isLoss": .flag(net < 0),
                "saved": TemplateValue(
                    pair[0] > 0 ? Tally.thousandths(net, of: pair[0]).map(formats.percent) : nil),
            ]
        }

        let totals = pair(breakdown.columnTallies)
        let series = [("Income", "color-2"), ("Spending", "color-1")].enumerated().map {
            index, look in
            ChartData.Series(
                column: index, label: look.0, color: look.1, url: .null, total: totals[index])
        }
        let chart = ChartData(
            groups: breakdown.groups, series: series, values: breakdown.cells.map(pair),
            isPaired: true)
        let lines = zip(labels(of: breakdown.groups), zip(breakdown.tallies, chart.values)).filter {
            $1.0.count > 0
        }
        .map { label, group in figures(group.1).merging(["label": .text(label)]) }
        let values: TemplateValue = [
            "groupHeading": .text(axis.grouping.title), "periods": .list(lines.reversed()),
            "total": figures(totals),
            // The block's title goes above its totals, which leaves the chart to say what it is by.
            "heading": TemplateValue(block.definition.title.map(renderer.text.filled)),
            "title": .text(defaultTitle),
            "ownDates": TemplateValue(
                block.definition.selection.period == nil ? nil : axis.keepsEmpty.map(formats.dates)),
            "dates": .null,
        ]
        let description = "Chart of income and spending \(defaultTitle.lowercased())"
        return (
            "cashflow", defaultTitle,
            values.merging(legend(of: chart, description: description)).merging(upright(chart))
        )
    }
}
