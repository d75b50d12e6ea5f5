/// One side of a written period, or the whole of one that has no `..`.
enum PeriodBound: Sendable {
    /// The day from which a relative bound counts.
    enum Anchor: Sendable {
        case today, newestRow
    }

    /// The unit that `SiteCalendar` knows by this number.
    case numbered(TimeUnit, index: Int)
    /// `count` units that end `back` units before the one that holds the anchor.
    case relative(TimeUnit, count: Int, back: Int, from: Anchor)

    /// More days than the supported years hold, and too few years to overflow.
    private static let largestCount = 200_000

    /// Reads trimmed text in lower case. Nil if it is no bound.
    init?(_ text: String) {
        guard let bound = Self.numbered(text) ?? Self.relative(text) else { return nil }
        self = bound
    }

    /// `2025-03-05`, `2025-03`, `2025` or `2025-q2`. Each is completed to a date, which checks its
    /// digits and its year.
    private static func numbered(_ text: String) -> PeriodBound? {
        if let day = Day(iso: text) {
            return .numbered(.day, index: day - Day.epoch)
        }
        if let date = Day(iso: text + "-01")?.parts {
            return .numbered(.month, index: date.monthIndex)
        }
        if let date = Day(iso: text + "-01-01")?.parts {
            return .numbered(.year, index: date.year)
        }
        let quarterAsMonth = text.replacing("-q", with: "-")
        if let date = Day(iso: quarterAsMonth + "-01")?.parts, date.month <= 4 {
            return .numbered(.quarter, index: date.year * 4 + date.month - 1)
        }
        return nil
    }

    /// `today`, `this month`, `last 3 months`, `past 7 days` or `latest year`.
    private static func relative(_ text: String) -> PeriodBound? {
        if text == "today" { return .relative(.day, count: 1, back: 0, from: .today) }
        if text == "yesterday" { return .relative(.day, count: 1, back: 1, from: .today) }

        let words = text.split(whereSeparator: \.isWhitespace)
        let hasCount = words.count == 3
        guard hasCount || words.count == 2,
            let unit = TimeUnit(word: words[words.count - 1]),
            let count = hasCount ? Int(words[1]) : 1,
            (1...largestCount).contains(count)
        else { return nil }

        switch words[0] {
        case "this" where !hasCount: return .relative(unit, count: 1, back: 0, from: .today)
        case "past": return .relative(unit, count: count, back: 0, from: .today)
        case "last": return .relative(unit, count: count, back: 1, from: .today)
        case "latest": return .relative(unit, count: count, back: 0, from: .newestRow)
        default: return nil
        }
    }

    /// The days that this bound covers. With no newest row, today stands in for it.
    func period(in calendar: SiteCalendar, today: Day, newestRow: Day?) -> Period {
        switch self {
        case .numbered(let unit, let index):
            return calendar.period(unit, index...index)
        case .relative(let unit, let count, let back, let anchor):
            let day = anchor == .newestRow ? newestRow ?? today : today
            let last = calendar.index(of: unit, containing: day) - back
            return calendar.period(unit, (last - count + 1)...last)
        }
    }
}
