import Ledger
import Markup
import Reports

/// What `blocks/uncategorized` receives.
struct UncategorizedView: BlockView {
    let report: UncategorizedReport
    let canvas: BlockCanvas

    var template: String { "uncategorized" }
    var emptyMessage: String? { canvas.words["allCategorized"] }

    var values: TemplateValue {
        let formats = canvas.formats
        let figures = [
            "dates": canvas.source.days.map(formats.dates) ?? canvas.words["allTime"],
            "total": formats.money(report.tally.total),
            "share": formats.figure(.share, of: report.tally, whole: report.whole),
        ]
        return [
            "sentence": .text(
                canvas.labels.counted("uncategorizedRows", report.tally.count, figures))
        ]
    }
}
