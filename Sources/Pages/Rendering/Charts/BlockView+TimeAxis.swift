import Ledger
import Markup
import Reports

extension BlockView {
    /// The labels below an upright chart that fit a plot of this width.
    func axisLabels(of groups: Partition, layout: UprightLayout, plotWidth: Double) -> TemplateValue
    {
        let unit = groups.grouping.unit
        let perYear = unit == .month ? 12 : unit == .quarter ? 4 : 0
        let strides =
            perYear > 0
            ? (unit == .month ? [2, 3, 6] : [2]) + [1, 2, 5, 10].map { $0 * perYear }
            : unit == .day ? [2, 7] : [2, 5, 10]
        let numbers = groups.keys.enumerated().map { slot, key -> Int? in
            switch key {
            case .time(_, let index):
                block.axis?.top == nil && unit != .day && unit != .week ? index : slot
            case .weekday: slot
            default: nil
            }
        }
        /// The label, and the year to put under it where that changes.
        func text(_ slot: Int, _ stride: Int) -> (label: String, year: String?) {
            let key = groups.keys[slot]
            let full = formats.label(key, by: groups.grouping, calendar: context.calendar)
            guard case .time(let unit, let index) = key else {
                return (numbers[slot] == nil ? full : String(full.prefix(3)), nil)
            }
            let start = context.calendar.start(of: unit, index)
            let year =
                unit == .quarter
                ? context.calendar.name(ofYear: index / 4) : String(start.parts.year)
            if unit == .year { return (full, nil) }
            if perYear > 0, stride >= perYear, block.axis?.top == nil { return (year, nil) }
            return (
                unit == .quarter
                    ? "Q\(index % 4 + 1)"
                    : (unit == .month ? formats.shortMonth : formats.dayAndMonth).text(start),
                year
            )
        }
        let (slots, stride) = AxisLabels.choose(
            numbers: numbers, strides: strides, plotWidth: plotWidth
        ) {
            slot, stride in
            let (label, year) = text(slot, stride)
            return max(AxisLabels.width(of: label), AxisLabels.width(of: year ?? ""))
        }
        let texts = slots.map { text($0, stride) }
        return .list(
            slots.indices.map { index in
                let year =
                    index > 0 && texts[index - 1].year == texts[index].year
                    ? nil : texts[index].year
                return [
                    "x": .coordinate(layout.center(ofSlot: slots[index])),
                    "label": .text(texts[index].label),
                    "year": TemplateValue(year),
                ]
            })
    }
}
