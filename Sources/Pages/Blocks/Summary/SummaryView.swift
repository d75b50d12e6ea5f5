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
            ? canvas.words["summaryTotal.\(kind)"] : canvas.labels.heading(of: measured)
        return [
            "total": .text(canvas.formats.money(tally.total)),
            "count": .text(canvas.formats.count(tally.count)),
            "average": .text(canvas.formats.figure(.average, of: tally, whole: tally.total)),
            "totalLabel": .text(label),
            "countLabel": .text(canvas.words["summaryCount.\(kind)"]),
            "change": report.change.map(canvas.values) ?? .null,
        ]
    }
}
