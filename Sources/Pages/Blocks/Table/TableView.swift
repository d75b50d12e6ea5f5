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

    init(report: TableReport, canvas: BlockCanvas) {
        self.report = report
        self.canvas = canvas
        columnLabels = report.breakdown.columns.map(canvas.labels.shortLabels) ?? []
    }

    private var breakdown: Breakdown { report.breakdown }
    private var isWide: Bool { columnLabels.count > Self.columnsOnPaper }

    var template: String { "table" }
    var defaultTitle: String? { canvas.labels.title(by: report.axes.groupings) }

    var scriptData: BlockScriptData? {
        .figures(FollowedFigures(breakdown: breakdown, depth: report.axes.groups.depth))
    }

    var values: TemplateValue {
        let footer: TemplateValue = [
            "figures": figures(of: breakdown.total, across: breakdown.columnTallies),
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
        ]
    }

    private var headings: [TemplateValue] {
        let urls = breakdown.columns.map(canvas.urls) ?? []
        let ofColumns = zip(columnLabels, urls).map { label, url -> TemplateValue in
            ["label": .text(label), "url": TemplateValue(url)]
        }
        return ofColumns + report.measures.map { ["label": .text(heading(of: $0)), "url": .null] }
    }

    private var lines: [TemplateValue] {
        let groups = breakdown.groups
        let labels = canvas.labels.labels(of: groups)
        let urls = canvas.urls(of: groups)
        return groups.keys.indices.map { group in
            let isSubtotal = if case .branch = groups.keys[group] { true } else { false }
            let cells = breakdown.columns == nil ? [] : breakdown.cells[group]
            return [
                "index": TemplateValue(group),
                "label": .text(labelInTree(of: group) ?? labels[group]),
                "url": TemplateValue(urls[group]),
                "level": TemplateValue(min(Self.deepestLevel, groups.level(of: group))),
                "isSubtotal": .flag(isSubtotal),
                "figures": figures(of: breakdown.tallies[group], across: cells),
                "change": breakdown.change(ofGroup: group).map(canvas.values) ?? .null,
            ]
        }
    }

    /// A pivot's cells show the first measure, and the last columns show them all.
    private func figures(of tally: Tally, across cells: [Tally]) -> TemplateValue {
        let inColumns = cells.enumerated().map { column, cell in
            figure(report.measures[0], of: cell, column: column)
        }
        return .list(inColumns + report.measures.map { figure($0, of: tally, column: nil) })
    }

    private func figure(_ measure: Measure, of tally: Tally, column: Int?) -> TemplateValue {
        let isEmptyCell = column != nil && tally.count == 0
        let text =
            isEmptyCell
            ? Formats.noFigure
            : canvas.formats.figure(measure, of: tally, whole: breakdown.total.total)
        // On paper a wide table becomes a list, in which each figure needs its own heading.
        var heading: String?
        if isWide { heading = column.map { columnLabels[$0] } ?? self.heading(of: measure) }
        return [
            "measure": .text(measure.rawValue), "column": TemplateValue(column),
            "text": .text(text), "heading": TemplateValue(heading),
        ]
    }

    private func heading(of measure: Measure) -> String {
        canvas.words["measure.\(measure.rawValue)"]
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
