import Ledger
import Markup
import Reports

extension BlockView {
    /// A pivot with more columns than this does not fit the width of a printed page.
    private static let columnsOnPaper = 6
    private static let headings: [Measure: String] = [
        .total: "Total", .count: "Count", .average: "Average", .min: "Smallest", .max: "Largest",
        .share: "Share",
    ]

    func table(addingTo data: inout RowData) throws -> Presentation {
        let axis = block.axis ?? Axis(.field(.category))
        var columnAxis = block.columnAxis
        columnAxis?.keepsEmpty = ledger.span(of: rows)
        let breakdown = try Breakdown(
            rows, by: axis, across: columnAxis, baseline: baseline, in: context)
        data.follow(self, breakdown)

        let (groups, columns) = (breakdown.groups, breakdown.columns)
        let columnLabels = columns.map(shortLabels) ?? []
        let isWide = columnLabels.count > Self.columnsOnPaper
        let measures =
            block.definition.measures
            ?? (columns != nil || baseline != nil ? [.total] : [.total, .count, .share])
        let whole = breakdown.total.total
        /// A pivot's cells show the first measure, and the last columns show them all.
        func figures(_ tally: Tally, across cells: [Tally]) -> TemplateValue {
            func figure(_ measure: Measure, _ tally: Tally, column: Int?) -> TemplateValue {
                let text =
                    column != nil && tally.count == 0
                    ? "–" : formats.figure(measure, of: tally, whole: whole)
                let heading =
                    isWide ? column.map { columnLabels[$0] } ?? Self.headings[measure] : nil
                return [
                    "measure": .text(measure.rawValue), "column": TemplateValue(column),
                    "text": .text(text),
                    "heading": TemplateValue(heading),
                ]
            }
            return .list(
                cells.enumerated().map { figure(measures[0], $1, column: $0) }
                    + measures.map { figure($0, tally, column: nil) })
        }

        let (labels, urls) = (labels(of: groups), urls(of: groups))
        let lines = groups.keys.indices.map { group -> TemplateValue in
            let isSubtotal = if case .branch = groups.keys[group] { true } else { false }
            return [
                "index": TemplateValue(group),
                "label": .text(treeLabel(of: group, in: groups) ?? labels[group]),
                "url": urls[group],
                "level": TemplateValue(min(3, groups.level(of: group))),
                "isSubtotal": .flag(isSubtotal),
                "figures": figures(
                    breakdown.tallies[group], across: columns == nil ? [] : breakdown.cells[group]),
                "change": breakdown.earlier.isEmpty
                    ? .null
                    : change(from: breakdown.earlier[group], to: breakdown.tallies[group].total),
            ]
        }
        let columnHeadings =
            columns.map { zip(columnLabels, self.urls(of: $0)).map { ($0, $1) } } ?? []
        let headings =
            columnHeadings + measures.map { (Self.headings[$0] ?? "", TemplateValue.null) }
        let values: TemplateValue = [
            "groupHeading": .text(axis.grouping.title), "isPivot": .flag(columns != nil),
            "isWide": .flag(isWide),
            "headings": .list(headings.map { ["label": .text($0), "url": $1] }),
            "groups": .list(lines),
            "footer": [
                "figures": figures(breakdown.total, across: breakdown.columnTallies),
                "change": baseline?.total.map { change(from: $0, to: whole) } ?? .null,
            ],
        ]
        return ("table", defaultTitle, values)
    }

    /// "By category and month".
    var defaultTitle: String {
        "By "
            + [block.axis, block.columnAxis].compactMap { $0?.grouping.title.lowercased() }.joined(
                separator: " and ")
    }

    /// Under its parent a category needs only its last level.
    private func treeLabel(of group: Int, in groups: Partition) -> String? {
        guard let parent = groups.parents[group], let path = groups.keys[group].path else {
            return nil
        }
        return path == groups.keys[parent].path ? "No subcategory" : CategoryPath.levels(path).last
    }

    /// Labels with months cut short, for the heads of columns and the value under the pointer.
    func shortLabels(of partition: Partition) -> [String] {
        zip(partition.keys, labels(of: partition)).map { key, label in
            guard case .time(.month, let index) = key else { return label }
            return formats.shortMonthAndYear.text(context.calendar.start(of: .month, index))
        }
    }
}
