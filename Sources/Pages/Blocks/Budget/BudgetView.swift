import Ledger
import Markup
import Reports

/// What `blocks/budget` receives: a bar for each budget, and one for them all.
struct BudgetView: BlockView {
    /// The styles indent no further than this.
    private static let deepestLevel = 3

    let report: BudgetBlockReport
    let canvas: BlockCanvas

    private var formats: Formats { canvas.formats }

    var template: String { "budget" }
    var emptyMessage: String? { canvas.words["noBudgets"] }

    var defaultTitle: String? {
        report.whole == nil ? canvas.words["budgetsToWatch"] : canvas.words["budget"]
    }

    var values: TemplateValue {
        var unbudgeted: String?
        if let tally = report.whole?.unbudgeted, tally.count > 0 {
            unbudgeted = formats.money(tally.total)
        }
        return [
            "lines": .list(report.lines.map(line)),
            "total": report.whole?.total.map(standing) ?? .null,
            "hasYearlyLines": .flag(report.lines.contains { $0.period.unit == .year }),
            "budgetsOverlap": .flag(report.whole?.overlaps ?? false),
            "unbudgeted": TemplateValue(unbudgeted),
        ]
    }

    private func line(_ line: BudgetReport.Line) -> TemplateValue {
        let category = line.budget.category
        let categoryPages = canvas.groupPages(by: .field(.category))
        let path = category.flatMap { categoryPages?.path(for: .branch($0)) }
        // A yearly budget among monthly ones says which year it is about.
        let year = line.period.unit == .year ? canvas.labels.name(of: line.period) : nil
        return standing(line.standing).merging([
            "label": .text(line.budget.title ?? Labels.text(category ?? "", of: .category)),
            "url": TemplateValue(path.map(canvas.page.url)),
            "level": TemplateValue(min(Self.deepestLevel, line.level)),
            "period": TemplateValue(year),
        ])
    }

    private func standing(_ standing: BudgetStanding) -> TemplateValue {
        // The bar's whole width is the budget, or the spending if that is more.
        let wholeBar = Double(max(1, standing.budgeted, standing.spent))
        func percent(_ amount: Int) -> TemplateValue {
            .coordinate(100 * Double(max(0, amount)) / wholeBar)
        }
        return [
            "spent": .text(formats.money(standing.spent)),
            "budgeted": .text(formats.money(standing.budgeted)),
            "budgetedSoFar": .text(formats.money(standing.budgetedSoFar)),
            "left": .text(formats.money(abs(standing.left))),
            "carried": TemplateValue(
                standing.carried == 0 ? nil : formats.signedMoney(standing.carried)),
            "isOver": .flag(standing.isOver),
            "isAheadOfPace": .flag(standing.isSpentTooFast),
            "spentWidth": percent(standing.spent),
            "budgetWidth": percent(standing.budgeted),
            "paceX": percent(standing.budgetedSoFar),
        ]
    }
}
