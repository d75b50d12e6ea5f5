import Ledger
import Markup
import Reports
import Support

extension BlockView {
    /// What the earlier figures are, and over which days both sides count.
    var comparison: TemplateValue {
        guard let baseline else { return .null }
        return [
            "label": .text(earlierLabel),
            "note": TemplateValue(repeatsComparison ? nil : comparisonNote(baseline)),
            "isPossible": .flag(baseline.total != nil),
        ]
    }

    /// Whether the page's leading summary has made the same comparison, and so has said what it is.
    private var repeatsComparison: Bool {
        guard index > 0, let first = renderer.page.blocks.first?.definition else { return false }
        return first.name == .summary && first.compare == block.definition.compare
            && !first.selection.choosesRows
            && !block.definition.selection.choosesRows
    }

    var earlierLabel: String {
        guard let baseline else { return "" }
        if baseline.basis == .usual { return "Usual" }
        let name = baseline.periods.first.flatMap {
            formats.name(ofSingle: $0.period, calendar: context.calendar)
        }
        return name ?? (baseline.basis == .previous ? "Period before" : "A year before")
    }

    /// A figure beside its earlier one. There is no percentage of zero.
    func change(from earlier: Int, to now: Int) -> TemplateValue {
        let difference = now - earlier
        let percent = Tally.thousandths(difference, of: abs(earlier))
        return [
            "earlier": .text(formats.money(earlier)),
            "difference": .text(formats.signedMoney(difference)),
            "percent": TemplateValue(
                percent.map { ($0 > 0 ? "+" : "") + formats.percent(thousandths: $0) }),
            "isUp": .flag(difference > 0), "isDown": .flag(difference < 0),
            "isBetter": .flag(
                difference != 0 && (difference > 0) == (block.selection.kind == .income)),
        ]
    }

    private func comparisonNote(_ baseline: Baseline) -> String {
        guard let first = baseline.periods.first else {
            return "There is nothing to compare with yet."
        }
        let period = block.selection.period
        let noun = context.calendar.onlyIndex(of: period) == nil ? "period" : period.unit.rawValue
        let earlier =
            baseline.basis == .usual
            ? baseline.periods.count.counted("earlier \(noun)")
            : first.period.days.map(formats.dates) ?? ""
        guard let end = baseline.unfinishedAt else {
            return "Compared with \(baseline.basis == .usual ? "the mean of " : "")\(earlier)."
        }
        let stretch = baseline.basis == .usual ? "the mean of the same stretch" : "the same stretch"
        return
            "This \(noun) is unfinished: it counts up to \(formats.day.text(end)), and is compared with \(stretch) of \(earlier)."
    }
}
