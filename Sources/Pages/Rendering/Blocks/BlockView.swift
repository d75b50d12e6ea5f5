import Ledger
import Markup
import Reports

/// One block of one page, with its rows. An extension per kind of block says what its template receives.
struct BlockView {
    /// A template below `blocks/`, the title of a block that gives none, and the template's own values.
    typealias Presentation = (template: String, title: String?, values: TemplateValue)

    let block: BlockPlan
    let index: Int
    let renderer: PageRenderer
    /// The rows that the block's figures count, in ledger order.
    let rows: [Row]
    let baseline: Baseline?
    private let household: HouseholdReport?

    init(_ block: BlockPlan, index: Int, on renderer: PageRenderer) throws {
        self.block = block
        self.index = index
        self.renderer = renderer
        let context = renderer.page.context
        let selected = try block.rows(pageRows: renderer.page.rows, in: context)
        baseline = try block.definition.compare.flatMap { basis in
            try block.selection.period.days.map {
                try Baseline(basis, for: block.selection, days: $0, in: context)
            }
        }
        rows = baseline?.counted(selected, in: context.ledger) ?? selected
        household = try block.householdReport(of: rows, in: context)
    }

    var context: ReportContext { renderer.page.context }
    var ledger: Ledger { context.ledger }
    var formats: Formats { renderer.site.formats }
    var nouns: (one: String, many: String) { (block.selection.kind ?? .expense).nouns }
    var days: ClosedRange<Day>? { block.selection.days(of: rows, in: ledger) }
    var id: String { "block-\(index + 1)" }
    var isEmpty: Bool {
        household?.isEmpty
            ?? (rows.isEmpty && baseline?.periods.contains { !$0.rows.isEmpty } != true)
    }

    /// Whether the block asks to be left out when it has nothing to say, and has nothing.
    var isSkipped: Bool {
        block.definition.skipsEmpty && (isEmpty || (baseline != nil && baseline?.total == nil))
    }

    /// Whether the page has a filter, and this block's figures follow it.
    var followsFilter: Bool {
        guard let filtered = renderer.filteredBlock, household == nil else { return false }
        return block.definition.name == .expenses ? index == filtered : block.staysWithinPage
    }

    /// The block's template and what it receives. What the script needs for it goes into `data`.
    func present(addingTo data: inout RowData) throws -> (template: String, values: TemplateValue) {
        let presentation: Presentation =
            switch (household, block.definition.name) {
            case (.budget(let report), _): budget(report)
            case (.budgetAlerts(let lines), _): budgetAlerts(lines)
            case (.recurring(let payments), _): recurring(payments)
            case (.cashflow(let rows, _), _): try cashflow(rows)
            case (nil, .chart): try chart(addingTo: &data)
            case (nil, .table): try table(addingTo: &data)
            case (nil, .expenses): expenses(addingTo: &data)
            case (nil, _): summary(addingTo: &data)
            }
        let groupings = [block.axis, block.columnAxis].compactMap { $0?.grouping.field }
        let hasOwnDates =
            block.definition.selection.period != nil && block.definition.extract == .all
        let common: TemplateValue = [
            "id": .text(id),
            "title": TemplateValue(
                block.definition.title.map(renderer.text.filled) ?? presentation.title),
            "dates": TemplateValue(hasOwnDates ? days.map(formats.dates) : nil),
            "emptyMessage": TemplateValue(isEmpty ? emptyMessage : nil),
            "ignoresFilter": .flag(renderer.filteredBlock != nil && !followsFilter),
            "groupsOverlap": .flag(groupings.contains { ledger[$0].type == .list }),
            "comparison": comparison,
            "detail": detail,
        ]
        return ("blocks/" + presentation.template, common.merging(presentation.values))
    }

    var emptyMessage: String {
        switch household {
        case .budget, .budgetAlerts: "No budgets in this period."
        case .recurring: "No recurring payments."
        case .cashflow: "No income in this period."
        case nil: renderer.emptyMessage(for: block.selection)
        }
    }

    /// A link to the page that has the whole of what this block is an extract of, or the rows of its running total.
    private var detail: TemplateValue {
        var path =
            block.definition.extract == .all
            ? nil : renderer.site.plan.page(showingAll: block.definition.name)
        let period = block.selection.period
        if block.definition.isCumulative, renderer.page.isUnfiltered, let start = period.first,
            period == context.calendar.period(period.unit, containing: start)
        {
            path = groupPages(by: .time(period.unit))?.path(
                for: .time(period.unit, context.calendar.index(of: period.unit, containing: start)))
        }
        guard let path, path != renderer.page.path, !renderer.site.delivery.standsAlone else {
            return .null
        }
        let title =
            renderer.site.menu.first { $0.path == path }?.title
            ?? formats.name(of: period, calendar: context.calendar)
        return ["title": .text(title ?? "Details"), "url": .text(renderer.url(path))]
    }

    /// Labels for a partition's groups. The fold is "Other" unless a real group has that name.
    func labels(of partition: Partition) -> [String] {
        let labels = partition.keys.map {
            formats.label($0, by: partition.grouping, calendar: context.calendar)
        }
        guard partition.keys.last == .other, labels.dropLast().contains("Other") else {
            return labels
        }
        return labels.dropLast() + ["All the rest"]
    }

    /// The pages that groups link to. Where there is a filter, a click lists the group's rows instead.
    func groupPages(by grouping: Grouping) -> GroupPages? {
        guard !followsFilter, !renderer.site.delivery.standsAlone else { return nil }
        return renderer.site.plan.groupPages(
            by: grouping, kind: block.selection.kind, from: renderer.page)
    }

    /// The page of each group that has one.
    func urls(of partition: Partition) -> [TemplateValue] {
        let pages = groupPages(by: partition.grouping)
        return partition.keys.map { key in
            TemplateValue(
                pages?.path(for: key).flatMap { $0 == renderer.page.path ? nil : renderer.url($0) })
        }
    }
}
