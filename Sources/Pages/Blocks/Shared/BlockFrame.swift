import Ledger
import Markup
import Reports

/// One block on its page, with what every block shows around its own figures: the title, the dates,
/// the notes and the link to more.
struct BlockFrame {
    let canvas: BlockCanvas
    let view: any BlockView
    let isEmpty: Bool
    /// Those before its own that its figures rest on.
    let earlierPeriods: [Period]

    private var definition: BlockDefinition { canvas.definition }
    private var source: BlockRows { canvas.source }
    private var page: PageCanvas { canvas.page }

    /// Works out the block's figures. Nil if it has nothing to say, and asks to be left out then.
    init?(_ plan: BlockPlan, index: Int, on page: PageCanvas) throws {
        let rows = try plan.rows(on: page.plan, isCompared: true)
        let isEmptyByRows = try plan.definition.block.isEmpty(on: rows)
        let lacksComparison = rows.baseline != nil && rows.baseline?.total == nil
        if plan.definition.skipsEmpty, isEmptyByRows == true || lacksComparison { return nil }

        let report = try plan.report(on: rows)
        isEmpty = isEmptyByRows ?? report.foundNothing
        if plan.definition.skipsEmpty, isEmpty { return nil }

        canvas = BlockCanvas(definition: plan.definition, source: rows, index: index, page: page)
        earlierPeriods = report.earlierPeriods + (rows.baseline?.periods ?? []).map(\.period)
        view = report.view(on: canvas)
    }

    /// The site's own may be named with or without its folder.
    var template: String {
        guard let own = definition.templateName else { return "blocks/" + view.template }
        return page.site.theme.templates.has("blocks/" + own) ? "blocks/" + own : own
    }

    /// What the script needs to redraw the block. Nil unless it follows the filter.
    var followedFigures: FollowedFigures? {
        guard canvas.followsFilter, !isEmpty, case .figures(var figures) = view.scriptData else {
            return nil
        }
        figures.measured = source.measured
        return figures
    }

    /// All that the template receives, beside `site` and `page`.
    var values: TemplateValue {
        let hasOwnDates = definition.selection.period != nil && !definition.block.isExtract
        let common: TemplateValue = [
            "id": .text(canvas.id),
            "title": TemplateValue(canvas.writtenTitle ?? view.defaultTitle),
            "dates": TemplateValue(hasOwnDates ? source.days.map(canvas.formats.dates) : nil),
            "emptyMessage": TemplateValue(isEmpty ? emptyMessage : nil),
            "ignoresFilter": .flag(page.filteredBlock != nil && !canvas.followsFilter),
            "addsUpFields": .flag(followedFigures?.fields.isEmpty == false),
            "groupsOverlap": .flag(false),
            "comparison": comparison,
            "detail": detailLink,
        ]
        return common.merging(view.values)
    }

    private var emptyMessage: String {
        view.emptyMessage ?? page.text.emptyMessage(for: source.selection)
    }

    private var comparison: TemplateValue {
        guard let baseline = source.baseline else { return .null }
        let text = ComparisonText(
            baseline: baseline, period: source.selection.period, labels: canvas.labels)
        let measure = canvas.labels.heading(of: source.measured)
        let label =
            source.measured == .amount
            ? text.label
            : canvas.words["earlierMeasure", ["measure": measure, "earlier": text.label]]
        return [
            "label": .text(label),
            "note": TemplateValue(repeatsComparison ? nil : text.note),
            "caveat": TemplateValue(text.caveat),
            "isPossible": .flag(baseline.total != nil),
        ]
    }

    /// Whether the page's leading summary has made the same comparison, and so has said what it is.
    private var repeatsComparison: Bool {
        guard canvas.index > 0, let first = page.plan.blocks.first?.definition else { return false }
        return first.block.isHeadline && first.narrowing.compare == definition.narrowing.compare
            && first.narrowing.comparesWhole == definition.narrowing.comparesWhole
            && !first.selection.choosesRows && !definition.selection.choosesRows
    }

    private var detailLink: TemplateValue {
        let site = page.site
        let path =
            definition.block.isExtract
            ? site.plan.page(showingWhole: definition.name) : view.detailPath
        guard let path, path != page.plan.path, !site.delivery.standsAlone else { return .null }
        let title =
            site.menu.items.first { $0.path == path }?.title
            ?? canvas.labels.name(of: source.selection.period)
            ?? canvas.words["details"]
        return page.link(title: title, to: path)
    }
}
