import Ledger
import Markup
import Query
import Reports

/// The further figures of a summary, each with a line that explains it.
struct SummaryTiles {
    let canvas: BlockCanvas

    private var words: Words { canvas.words }
    private var formats: Formats { canvas.formats }

    /// Nil for one that a built-in page would be alone in showing.
    func values(of extra: SummaryReport.Extra) -> TemplateValue? {
        switch extra {
        case .monthlyAverage(let average):
            return tile(words["monthlyAverage"], formats.money(average))
        case .trend(let change):
            let text =
                change.thousandths.map(formats.signedPercent)
                ?? formats.signedMoney(change.difference)
            let note = canvas.labels.counted(
                "trendNote", Trend.recentMonths, ["amount": formats.money(change.now)])
            return tile(words["trend"], text, note: note)
        case .income(let tally):
            guard isShownElsewhere(CashFlowBlock.name) else { return nil }
            let url = tally.count > 0 ? FigureLinks(on: canvas).url { $0.kind = .income } : nil
            return tile(
                words["income"], formats.money(tally.total),
                note: canvas.labels.counted("rowCount.income", tally.count), url: url)
        case .budget(let standing, let period):
            guard isShownElsewhere(BudgetBlock.name) else { return nil }
            let values = ["budgeted": formats.money(standing.budgeted), "period": name(of: period)]
            return tile(
                words[standing.isOver ? "overBudget" : "leftInBudget"],
                formats.money(abs(standing.left)), note: words["ofBudgetIn", values],
                url: link(to: BudgetBlock.name) {
                    period.contains($0.selection.period.first ?? .undated)
                }, isBad: standing.isOver)
        case .due(let total, let count):
            guard isShownElsewhere(RecurringBlock.name) else { return nil }
            return tile(
                words["stillDue"], formats.money(total),
                note: canvas.labels.counted("billsThisMonth", count),
                url: link(to: RecurringBlock.name))
        case .netWorth(let worth):
            guard isShownElsewhere(BalancesBlock.name) else { return nil }
            let isPartial = worth.worths.contains(nil)
            let note =
                isPartial
                ? words["withoutSomeAccounts"]
                : words["onDate", ["date": formats.dayAndMonth.text(worth.day)]]
            return tile(
                words["netWorth"], formats.money(worth.net), note: note,
                url: link(to: BalancesBlock.name)
            ).merging(["hasCaveat": .flag(isPartial)])
        }
    }

    private func tile(
        _ label: String, _ text: String, note: String? = nil, url: String? = nil,
        isBad: Bool = false
    ) -> TemplateValue {
        [
            "label": .text(label), "text": .text(text), "note": TemplateValue(note),
            "url": TemplateValue(url), "isBad": .flag(isBad), "hasCaveat": .flag(false),
        ]
    }

    /// A budget's period has only its days.
    private func name(of period: Period) -> String {
        let calendar = canvas.source.context.calendar
        let units = [TimeUnit.month, .year].map {
            calendar.period($0, containing: period.first ?? .undated)
        }
        return canvas.labels.name(of: units.first { $0.days == period.days } ?? period) ?? ""
    }

    /// An owner who has dropped a page must not find its figures on a built-in one.
    private func isShownElsewhere(_ blockName: String) -> Bool {
        !canvas.page.plan.definition.isBuiltIn
            || canvas.page.site.plan.builtInPage(showingWhole: blockName) != nil
    }

    /// The built-in page of a block, which has the same figure unless a predicate narrows this one.
    private func link(to blockName: String, where fits: (PagePlan) -> Bool = { _ in true })
        -> String?
    {
        let site = canvas.page.site
        let isWhole =
            canvas.source.selection.filter.isEverything
            || canvas.source.category != nil && blockName == BudgetBlock.name
                && canvas.definition.selection.predicate == nil
        guard isWhole, !site.delivery.standsAlone, canvas.definition.selection.period == nil,
            let page = site.plan.builtInPage(showingWhole: blockName),
            canvas.page.plan.definition.isBuiltIn, fits(page)
        else { return nil }
        return canvas.page.url(page.path)
    }
}
