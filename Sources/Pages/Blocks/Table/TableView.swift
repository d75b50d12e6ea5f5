import Ledger
import Markup
import Reports

/// What `blocks/table` receives: the headings, a line for each group, and the total.
struct TableView: BlockView {
    /// A pivot with more columns than this does not fit the width of a printed page.
    private static let columnsOnPaper = 6
    /// The styles indent no further than this.
    private static let deepestLevel = 3

    private let report: TableReport
    private let canvas: BlockCanvas
    /// Empty unless the table is a pivot.
    private let columnLabels: [String]
    private let links: FigureLinks

    init(report: TableReport, canvas: BlockCanvas) {
        self.report = report
        self.canvas = canvas
        links = FigureLinks(on: canvas, depth: report.axes.groups.depth)
        columnLabels = report.breakdown.columns.map(canvas.labels.shortLabels) ?? []
    }

    private var breakdown: Breakdown { report.breakdown }
    private var isWide: Bool { columnLabels.count > Self.columnsOnPaper }

    var template: String { "table" }
    /// Only its title can say what a pivot's cells are of.
    var defaultTitle: String? {
        let inCells = breakdown.columns == nil ? nil : report.measures[0].field
        return canvas.labels.title(by: report.axes.groupings, of: inCells ?? .amount)
    }

    var scriptData: BlockScriptData? {
        .figures(
            FollowedFigures(
                breakdown: breakdown, depth: report.axes.groups.depth,
                otherSums: report.measures.compactMap(\.field).filter {
                    report.otherSums[$0] != nil
                }))
    }

    var values: TemplateValue {
        let footer: TemplateValue = [
            "figures": figures(ofGroup: nil),
            "change": report.totalChange.map(canvas.values) ?? .null,
        ]
        return [
            "groupHeading": .text(canvas.labels.heading(of: breakdown.groups.grouping)),
            "isPivot": .flag(breakdown.columns != nil),
            "isWide": .flag(isWide),
            "groupsOverlap": .flag(report.axes.overlap(in: canvas.ledger)),
            "headings": .list(headings),
            "groups": .list(lines),
            "footer": footer,
            "blankNotes": .list(report.measures.compactMap(blankNote).map(TemplateValue.text)),
        ]
    }

    /// Without it, a net and a tax that some rows lack would seem not to add up to the total.
    private func blankNote(on measure: TableMeasure) -> String? {
        guard let field = measure.field, canvas.ledger.styles[field]?.inputs != nil else {
            return nil
        }
        let count = (report.otherSums[field]?.total ?? breakdown.total).blankCount
        return count == 0
            ? nil
            : canvas.labels.counted("blankRows", count, ["field": canvas.labels.heading(of: field)])
    }

    private var headings: [TemplateValue] {
        let urls = columnLabels.indices.map { links.url((breakdown.columns, $0)) }
        let ofColumns = zip(columnLabels, urls).map { label, url -> TemplateValue in
            ["label": .text(label), "url": TemplateValue(url)]
        }
        return ofColumns + report.measures.map { ["label": .text(heading(of: $0)), "url": .null] }
    }

    private var lines: [TemplateValue] {
        let groups = breakdown.groups
        let labels = canvas.labels.labels(of: groups)
        return groups.keys.indices.map { group in
            let isSubtotal = if case .branch = groups.keys[group] { true } else { false }
            return [
                "index": TemplateValue(group),
                "label": .text(labelInTree(of: group) ?? labels[group]),
                "url": TemplateValue(
                    breakdown.tallies[group].count > 0 ? links.url((groups, group)) : nil),
                "level": TemplateValue(min(Self.deepestLevel, groups.level(of: group))),
                "isSubtotal": .flag(isSubtotal),
                "figures": figures(ofGroup: group),
                "change": breakdown.change(ofGroup: group).map(canvas.values) ?? .null,
            ]
        }
    }

    /// A pivot's cells show the first measure, and the last columns show them all. Nil is the footer.
    private func figures(ofGroup group: Int?) -> TemplateValue {
        let inColumns = columnLabels.indices.map {
            figure(report.measures[0], group: group, column: $0)
        }
        return .list(inColumns + report.measures.map { figure($0, group: group, column: nil) })
    }

    private func figure(_ measure: TableMeasure, group: Int?, column: Int?) -> TemplateValue {
        let otherSum = measure.field.flatMap { report.otherSums[$0] }
        let tally = (otherSum ?? breakdown.ownTallies).tally(group: group, column: column)
        let ofTally: Measure = if case .tally(let own) = measure { own } else { .total }
        var text = canvas.formats.figure(ofTally, of: tally, whole: breakdown.total.total)
        var currency: Currency?
        if measure.field == .originalAmount {
            currency = self.currency(group: group, column: column)
            text = currency.map { canvas.formats.money(tally.total, in: $0) } ?? Formats.noFigure
        }
        if column != nil, tally.count == 0 { text = Formats.noFigure }
        // On paper a wide table becomes a list, in which each figure needs its own heading.
        var heading: String?
        if isWide { heading = column.map { columnLabels[$0] } ?? self.heading(of: measure) }
        return [
            "measure": .text(ofTally.rawValue), "column": TemplateValue(column),
            "text": .text(text), "heading": TemplateValue(heading),
            "rowsUrl": TemplateValue(
                column != nil && group != nil && tally.count > 0
                    ? links.url((breakdown.groups, group), (breakdown.columns, column)) : nil),
            "sum": TemplateValue(otherSum == nil ? nil : measure.field?.name),
            "currency": TemplateValue(currency.map { "\($0.code) \($0.decimals)" }),
        ]
    }

    /// Nil where a figure is of several.
    private func currency(group: Int?, column: Int?) -> Currency? {
        for (partition, index) in [(breakdown.groups, group), (breakdown.columns, column)] {
            guard let partition, let index, partition.grouping == .field(.currency) else {
                continue
            }
            return partition.keys[index].path.flatMap(Currency.init)
        }
        return nil
    }

    private func heading(of measure: TableMeasure) -> String {
        switch measure {
        case .total: canvas.ledger.styles[.amount]?.title ?? canvas.words["measure.total"]
        case .sum(let field): canvas.labels.heading(of: field)
        case .tally(let measure): canvas.words["measure.\(measure.rawValue)"]
        }
    }

    /// Under its parent a category needs only its last level. Nil for a group that has no parent.
    private func labelInTree(of group: Int) -> String? {
        let groups = breakdown.groups
        guard let parent = groups.parents[group], let path = groups.keys[group].path else {
            return nil
        }
        let holdsParentsOwnRows = path == groups.keys[parent].path
        return holdsParentsOwnRows ? canvas.words["noSubcategory"] : CategoryPath.levels(path).last
    }
}
