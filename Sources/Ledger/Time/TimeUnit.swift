/// The lengths into which a `SiteCalendar` cuts time, shortest first.
package enum TimeUnit: String, CaseIterable, Sendable {
    case day, week, month, quarter, year

    /// Reads a unit's name, singular or plural.
    package init?(word: some StringProtocol) {
        let word = word.lowercased()
        self.init(rawValue: word.hasSuffix("s") ? String(word.dropLast()) : word)
    }

    /// `day` moved by `count` of these. A day past a month's end becomes its last.
    package func shift(_ day: Day, by count: Int) -> Day {
        switch self {
        case .day: day + count
        case .week: day + 7 * count
        case .month: day.adding(months: count)
        case .quarter: day.adding(months: 3 * count)
        case .year: day.adding(months: 12 * count)
        }
    }
}
