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

    /// For the ends of two lines.
    var shortNames: (own: String, earlier: String) {
        func name(_ period: Period?) -> String? {
            guard let period, labels.calendar.onlyIndex(of: period) != nil, let first = period.first
            else { return nil }
            if period.unit == .month, baseline.basis != .lastYear {
                return labels.formats.shortMonth.text(first)
            }
            return period.unit == .year || baseline.basis == .lastYear
                ? labels.calendar.name(ofYear: labels.calendar.index(of: .year, containing: first))
                : nil
        }
        let earlier =
            baseline.basis == .usual ? words["usual"] : name(baseline.periods.first?.period)
        return (name(period) ?? words["now"], earlier ?? words["before"])
    }

    /// "$264 less than usual by Dec 25".
    func phrase(on change: Change) -> String {
        let direction = change.difference == 0 ? "same" : change.difference > 0 ? "more" : "less"
        let name = baseline.periods.first.flatMap { labels.name(ofSingle: $0.period) }
        let basis =
            baseline.basis == .usual
            ? "usual" : name != nil ? "named" : baseline.basis == .previous ? "before" : "lastYear"
        let phrase = words[
            "than.\(basis).\(direction)",
            ["difference": labels.formats.money(abs(change.difference)), "earlier": name ?? ""]]
        guard let end = baseline.unfinishedAt else { return phrase }
        return words[
            "byDate", ["comparison": phrase, "date": labels.formats.dayAndMonth.text(end)]]
    }

    /// Which days the two sides count.
    var note: String {
        guard let newest = baseline.periods.first, let oldest = baseline.periods.last else {
            return words["nothingToCompare"]
        }
        let dates =
            Period(first: oldest.period.first, last: newest.period.last).days.map(
                labels.formats.dates) ?? ""
        let basis =
            baseline.basis == .usual
            ? words["usualIs", ["dates": dates]] : words["comparedWith", ["dates": dates]]
        let end = baseline.unfinishedAt.map {
            words["countedUpTo", ["end": labels.formats.dayAndMonth.text($0)]]
        }
        return [basis, end, caveat].compactMap(\.self).joined(separator: " ")
    }

    /// What `phrase` leaves unsaid.
    var caveat: String? {
        guard !baseline.periods.isEmpty else { return words["nothingToCompare"] }
        return baseline.startsAt.map {
            words["comparedFrom", ["start": labels.formats.day.text($0)]]
        }
    }
}
