import Ledger
import Markup
import Reports

extension BlockView {
    func budget(_ report: BudgetReport) -> Presentation {
        let values: TemplateValue = [
            "lines": .list(report.lines.map(line)), "total": standing(report.total),
            "budgetsOverlap": .flag(report.overlaps),
            "unbudgeted": TemplateValue(
                report.unbudgeted.count == 0 ? nil : formats.money(report.unbudgeted.total)),
        ]
        return ("budget", "Budget", values)
    }

    func budgetAlerts(_ lines: [BudgetReport.Line]) -> Presentation {
        (
            "budget", "Budgets to watch",
            [
                "lines": .list(lines.map(line)), "total": .null, "budgetsOverlap": .flag(false),
                "unbudgeted": .null,
            ]
        )
    }

    private func line(_ line: BudgetReport.Line) -> TemplateValue {
        let category = line.budget.category
        let page = category.flatMap { groupPages(by: .field(.category))?.path(for: .branch($0)) }
        return standing(line.standing).merging([
            "label": .text(line.budget.title ?? Formats.text(category ?? "", of: .category)),
            "url": TemplateValue(page.map(renderer.url)),
            "level": TemplateValue(min(3, line.level)),
            "period": TemplateValue(
                line.period.unit == .year
                    ? formats.name(of: line.period, calendar: context.calendar) : nil),
        ])
    }

    /// The bar's whole width is the budget, or the spending if that is more.
    private func standing(_ standing: BudgetReport.Standing) -> TemplateValue {
        func percent(_ amount: Int) -> TemplateValue {
            .coordinate(
                100 * Double(max(0, amount)) / Double(max(1, standing.budgeted, standing.spent)))
        }
        return [
            "spent": .text(formats.money(standing.spent)),
            "budgeted": .text(formats.money(standing.budgeted)),
            "left": .text(formats.money(abs(standing.left))), "isOver": .flag(standing.isOver),
            "isAheadOfPace": .flag(standing.isAheadOfPace),
            "budgetedSoFar": .text(formats.money(standing.budgetedSoFar)),
            "spentWidth": percent(standing.spent),
            "budgetWidth": percent(standing.budgeted), "paceX": percent(standing.budgetedSoFar),
        ]
    }
}
