import Ledger
import Markup
import Reports

/// What `blocks/cashflow` receives: the totals, a chart of paired bars, and a line for each period.
struct CashFlowView: BlockView {
    let report: CashFlowReport
    let canvas: BlockCanvas

    private var formats: Formats { canvas.formats }
    private var words: Words { canvas.words }
    private var grouping: Grouping { report.groups.grouping }

    var template: String { "cashflow" }
    var emptyMessage: String? { words["empty.income.period"] }

    var values: TemplateValue {
        let hasOwnPeriod = canvas.definition.selection.period != nil
        let own: TemplateValue = [
            // The block's title and dates go above its totals, which leaves the chart's own title
            // to say what it is by.
            "heading": TemplateValue(canvas.writtenTitle),
            "ownDates": TemplateValue(hasOwnPeriod ? report.days.map(formats.dates) : nil),
            "title": .text(canvas.labels.title(by: [grouping])),
            "dates": .null,
            "groupHeading": .text(canvas.labels.heading(of: grouping)),
            "periods": .list(periods),
            "total": figures(of: report.total),
        ]
        return own.merging(chartValues)
    }

    /// Newest first, and only those that have rows.
    private var periods: [TemplateValue] {
        let labels = canvas.labels.labels(of: report.groups)
        return report.flows.enumerated().reversed().compactMap { group, flow in
            flow.map { figures(of: $0).merging(["label": .text(labels[group])]) }
        }
    }

    private func figures(of flow: CashFlow) -> TemplateValue {
        [
            "income": .text(formats.money(flow.income)),
            "spending": .text(formats.money(flow.spending)),
            "net": .text(formats.signedMoney(flow.net)),
            "isLoss": .flag(flow.net < 0),
            "saved": TemplateValue(flow.savedThousandths.map(formats.percent)),
        ]
    }

    private var chartValues: TemplateValue {
        let looks = [
            Chart.Look(column: 0, label: words["income"], color: "color-2", url: nil),
            Chart.Look(column: 1, label: words["spending"], color: "color-1", url: nil),
        ]
        let links = FigureLinks(on: canvas)
        var chart = Chart(figures: report.series, looks: looks, canvas: canvas)
        chart.url = { group, series in
            links.url((report.groups, group)) { $0.kind = series == 0 ? .income : .expense }
        }
        let description = words["chartOfCashFlow", ["groups": canvas.labels.afterBy([grouping])]]
        return chart.legendValues(description: description)
            .merging(UprightChart(chart, style: .barsSideBySide, isRanked: false).values)
    }
}
