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
        let year = report.part == .year ? report.whole?.period.days.map(formats.dates) : nil
        let dates: TemplateValue = year.map { ["dates": .text($0)] } ?? [:]
        return dates.merging([
            "lines": .list(report.lines.map(line)),
            "total": report.whole.flatMap { whole in
                whole.total.map { standing($0, in: whole.period) }
            } ?? .null,
            "outlook": TemplateValue(outlook),
            "hasPace": .flag(report.lines.contains { isRunning($0.period) }),
            "hasYearlyLines": .flag(report.lines.contains { $0.period.unit == .year }),
            "budgetsOverlap": .flag(report.whole?.overlaps ?? false),
            "unbudgeted": TemplateValue(unbudgeted),
        ])
    }

    private func isRunning(_ period: Period) -> Bool {
        period.contains(canvas.source.context.today)
    }

    /// "for 7 more days, $21.40 a day". Today counts.
    private var outlook: String? {
        guard let whole = report.whole, let total = whole.total, isRunning(whole.period),
            let last = whole.period.last
        else { return nil }
        let days = last - canvas.source.context.today + 1
        guard total.left > 0 else { return canvas.labels.counted("daysToGo", days) }
        return canvas.labels.counted(
            "leftForDays", days, ["amount": formats.money(total.left / days)])
    }

    private func line(_ line: BudgetReport.Line) -> TemplateValue {
        let category = line.budget.category
        let period = line.period.clipped(to: line.budget.life)
        let url = FigureLinks(on: canvas).url { query in
            query.kind = .expense
            query.period = period
            query.conditions += category.map { [.under($0)] } ?? []
        }
        let isPlain = category != nil && canvas.source.category == nil && line.standing.spent != 0
        // A yearly budget among monthly ones says which year it is about.
        let year = line.period.unit == .year ? canvas.labels.name(of: line.period) : nil
        return standing(line.standing, in: line.period).merging([
            "label": .text(line.budget.title ?? canvas.labels.text(category ?? "", of: .category)),
            "url": TemplateValue(isPlain ? url : nil),
            "level": TemplateValue(min(Self.deepestLevel, line.level)),
            "period": TemplateValue(year),
        ])
    }

    private func standing(_ standing: BudgetStanding, in period: Period) -> TemplateValue {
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
            "withinWidth": percent(min(standing.spent, standing.budgeted)),
            "overWidth": percent(standing.spent - max(0, standing.budgeted)),
            "isRunning": .flag(isRunning(period)),
            "paceX": percent(standing.budgetedSoFar),
        ]
    }
}
