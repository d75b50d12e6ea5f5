import Ledger
import Markup
import Reports

/// What `blocks/summary` receives, in words that suit the kind of row.
struct SummaryView: BlockView {
    let report: SummaryReport
    let canvas: BlockCanvas

    var template: String { "summary" }
    var scriptData: BlockScriptData? { .figures(FollowedFigures()) }

    var values: TemplateValue {
        let tally = report.tally
        let kind = canvas.source.kind.rawValue
        let measured = canvas.source.measured
        let label =
            measured == .amount
            ? totalLabel : canvas.labels.heading(of: measured)
        return [
            "total": .text(canvas.formats.money(tally.total)),
            "count": .text(canvas.formats.count(tally.count)),
            "average": .text(canvas.formats.figure(.average, of: tally, whole: tally.total)),
            "totalLabel": .text(label),
            "countLabel": .text(canvas.words["summaryCount.\(kind)"]),
            "change": report.change.map(canvas.values) ?? .null,
            "changeInWords": TemplateValue(changeInWords),
            "url": TemplateValue(tally.count > 0 ? FigureLinks(on: canvas).url() : nil),
            "figures": .list(report.extras.compactMap(SummaryTiles(canvas: canvas).values)),
        ]
    }

    private var totalLabel: String {
        switch canvas.source.kind {
        case .expense: canvas.words["spent"]
        case .income: canvas.words["received"]
        case .transfer: canvas.words["moved"]
        }
    }

    private var changeInWords: String? {
        guard let change = report.change, let baseline = canvas.source.baseline else { return nil }
        return ComparisonText(
            baseline: baseline, period: canvas.source.selection.period, labels: canvas.labels
        ).phrase(on: change)
    }
}
