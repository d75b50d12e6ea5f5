import Ledger
import Reports

/// The words that say what a block is compared with.
struct ComparisonText {
    let baseline: Baseline
    /// The block's own period.
    let period: Period
    let labels: Labels

    private var words: Words { labels.words }

    /// What the earlier figure is called, such as "Usual" or "February 2025".
    var label: String {
        if baseline.basis == .usual { return words["usual"] }
        if let earlier = baseline.periods.first, let name = labels.name(ofSingle: earlier.period) {
            return name
        }
        return baseline.basis == .previous ? words["periodBefore"] : words["yearBefore"]
    }

    /// Which days the two sides count.
    var note: String {
        guard let start = baseline.startsAt else { return noteOnEnd }
        return noteOnEnd + " " + words["comparedFrom", ["start": labels.formats.day.text(start)]]
    }

    private var noteOnEnd: String {
        guard let earlier = baseline.periods.first else { return words["nothingToCompare"] }
        let isOneUnit = labels.calendar.onlyIndex(of: period) != nil
        let unit = isOneUnit ? period.unit.rawValue : "period"
        let end = baseline.unfinishedAt.map(labels.formats.day.text)

        guard baseline.basis == .usual else {
            let dates = earlier.period.days.map(labels.formats.dates) ?? ""
            guard let end else { return words["comparedWith", ["dates": dates]] }
            return words["unfinished.\(unit)", ["end": end, "dates": dates]]
        }
        let count = baseline.periods.count
        guard let end else { return labels.counted("comparedWithUsual.\(unit)", count) }
        return labels.counted("unfinishedAgainstUsual.\(unit)", count, ["end": end])
    }
}
