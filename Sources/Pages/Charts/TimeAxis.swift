import Ledger
import Markup
import Reports

/// The labels below an upright chart. They name units while there is room, and years once only one
/// unit in each can have a label.
struct TimeAxis {
    private struct Label {
        let text: String
        /// Goes under the text wherever it differs from that of the label before.
        var year: String?
    }

    let groups: Partition
    /// Whether `top` has picked the groups, so that they are not consecutive.
    let isRanked: Bool
    let labels: Labels

    /// What `blocks/axis-label` receives, for each label that fits a plot of this width.
    func values(in layout: UprightLayout, plotWidth: Double) -> TemplateValue {
        let spacing = LabelSpacing(
            numbers: groups.keys.indices.map(number), strides: strides, plotWidth: plotWidth
        ) { slot, stride in
            let label = label(ofSlot: slot, stride: stride)
            return max(LabelSpacing.width(of: label.text), LabelSpacing.width(of: label.year ?? ""))
        }
        var values: [TemplateValue] = []
        var yearBefore: String?
        for slot in spacing.slots {
            let label = label(ofSlot: slot, stride: spacing.stride)
            values.append([
                "x": .coordinate(layout.center(ofSlot: slot)), "label": .text(label.text),
                "year": TemplateValue(label.year == yearBefore ? nil : label.year),
            ])
            yearBefore = label.year
        }
        return .list(values)
    }

    /// Strides that a reader can follow: parts of a year, then whole years, or a week of days.
    private var strides: [Int] {
        switch groups.grouping.unit {
        case .month: [2, 3, 6, 12, 24, 60, 120]
        case .quarter: [2, 4, 8, 20, 40]
        case .day: [2, 7]
        case nil where groups.grouping == .monthOfYear: [2, 3, 6]
        case .week, .year, nil: [2, 5, 10]
        }
    }

    /// Months, quarters and years count by the calendar, so that a stride falls on January or a
    /// round year. Anything else counts from the first slot.
    private func number(ofSlot slot: Int) -> Int? {
        switch groups.keys[slot] {
        case .time(.day, _), .time(.week, _), .weekday, .monthOfYear: slot
        case .time(_, let index): isRanked ? slot : index
        case .value, .branch, .missing, .other: nil
        }
    }

    private func label(ofSlot slot: Int, stride: Int) -> Label {
        let key = groups.keys[slot]
        switch key {
        case .weekday(let weekday):
            return Label(text: labels.formats.shortName(of: weekday))
        case .monthOfYear(let month):
            return Label(
                text: labels.formats.shortMonth.text(Day(year: 2000, month: month, clampedDay: 1)))
        case .time(let unit, let index) where unit != .year:
            return label(of: unit, index, stride: stride)
        default:
            return Label(text: labels.label(key, by: groups.grouping))
        }
    }

    private func label(of unit: TimeUnit, _ index: Int, stride: Int) -> Label {
        let start = labels.calendar.start(of: unit, index)
        func yearly(_ text: String, year: String, perYear: Int) -> Label {
            stride >= perYear && !isRanked ? Label(text: year) : Label(text: text, year: year)
        }
        switch unit {
        case .quarter:
            let quarter = labels.words["quarter", ["number": String(index % 4 + 1)]]
            return yearly(quarter, year: labels.calendar.name(ofYear: index / 4), perYear: 4)
        case .month:
            let month = labels.formats.shortMonth.text(start)
            return yearly(month, year: String(start.parts.year), perYear: 12)
        default:
            return Label(
                text: labels.formats.dayAndMonth.text(start), year: String(start.parts.year))
        }
    }
}
