import Definitions
import Ledger
import Markup
import Planning
import Reports

/// One block of one page, with its rows. An extension per kind of block says what its template receives.
struct BlockView {
    let block: BlockPlan
    let index: Int
    let renderer: PageRenderer
    /// The rows that the block's figures count, in ledger order.
    let rows: [Row]
    let baseline: Baseline?

    init(_ block: BlockPlan, index: Int, on renderer: PageRenderer) throws {
        (self.block, self.index, self.renderer) = (block, index, renderer)
        let context = renderer.page.context
        let selected = try block.rows(pageRows: renderer.page.rows, in: context)
        baseline = try block.definition.compare.flatMap { basis in
            try block.selection.period.days.map { try Baseline(basis, for: block.selection, days: $0, in: context) }
        }
        rows = baseline?.counted(selected, in: context.ledger) ?? selected
    }

    var context: ReportContext { renderer.page.context }
    var ledger: Ledger { context.ledger }
    var formats: Formats { renderer.site.formats }
    var nouns: (one: String, many: String) { (block.selection.kind ?? .expense).nouns }
    var days: ClosedRange<Day>? { block.selection.days(of: rows, in: ledger) }
    var id: String { "block-\(index + 1)" }
    var isEmpty: Bool { rows.isEmpty && baseline?.periods.contains { !$0.rows.isEmpty } != true }

    /// Whether the page has a filter, and this block's figures follow it.
    var followsFilter: Bool {
        guard let filtered = renderer.filteredBlock else { return false }
        return block.definition.name == .expenses ? index == filtered : block.staysWithinPage
    }

    /// The block's template and what it receives. What the script needs for it goes into `data`.
    func present(addingTo data: inout RowData) throws -> (template: String, values: TemplateValue) {
        let (template, defaultTitle, values): (String, String?, TemplateValue) =
            switch block.definition.name {
            case .summary: summary(addingTo: &data)
            case .chart: try chart(addingTo: &data)
            case .table: try table(addingTo: &data)
            case .expenses: expenses(addingTo: &data)
            }
        let groupings = [block.axis, block.columnAxis].compactMap { $0?.grouping.field }
        let overlaps = groupings.contains { ledger[$0].type == .list }
        let common: TemplateValue = [
            "id": .text(id), "title": TemplateValue(block.definition.title.map(renderer.text.filled) ?? defaultTitle),
            "dates": TemplateValue(block.definition.selection.period == nil ? nil : days.map(formats.dates)),
            "emptyMessage": TemplateValue(isEmpty ? renderer.emptyMessage(for: block.selection) : nil),
            "ignoresFilter": .flag(renderer.filteredBlock != nil && !followsFilter),
            "groupsOverlap": .flag(overlaps), "comparison": comparison,
        ]
        return ("blocks/" + template, common.merging(values))
    }

    /// Labels for a partition's groups. The fold is "Other" unless a real group has that name.
    func labels(of partition: Partition) -> [String] {
        let labels = partition.keys.map { formats.label($0, by: partition.grouping, calendar: context.calendar) }
        guard partition.keys.last == .other, labels.dropLast().contains("Other") else { return labels }
        return labels.dropLast() + ["All the rest"]
    }

    /// The page of each group that has one. Where there is a filter, a click lists the group's rows instead.
    func urls(of partition: Partition) -> [TemplateValue] {
        let pages =
            followsFilter
            ? nil
            : renderer.site.plan.groupPages(by: partition.grouping, kind: block.selection.kind, from: renderer.page)
        return partition.keys.map { key in
            TemplateValue(pages?.path(for: key).flatMap { $0 == renderer.page.path ? nil : renderer.url($0) })
        }
    }
}
