import Support

/// Cuts time into days, weeks, months, quarters and years, each numbered by consecutive integers.
///
/// Quarters and years follow `yearStart`, months `monthStart`, and weeks `weekStart`. So a month
/// may lie in two years, as a week may lie in two months.
package struct SiteCalendar: Hashable, Sendable {
    package var yearStart: YearStart
    /// The day of the month, from 1 to 31. A month that lacks it starts on its last.
    package var monthStart: Int
    package var weekStart: Weekday

    package init(
        yearStart: YearStart = .january, monthStart: Int = 1, weekStart: Weekday = .monday
    ) {
        self.yearStart = yearStart
        self.monthStart = monthStart
        self.weekStart = weekStart
    }

    /// The number of the `unit` that holds `day`. A year's number is the year in which it starts.
    package func index(of unit: TimeUnit, containing day: Day) -> Int {
        switch unit {
        case .day: return day - Day.epoch
        case .week: return (day - startOfWeekZero).floorDivided(by: 7)
        case .month:
            let index = day.parts.monthIndex
            return day < start(of: .month, index) ? index - 1 : index
        case .quarter, .year:
            let months = day.parts.monthIndex - (yearStart.month - 1)
            let index = months.floorDivided(by: unit == .year ? 12 : 3)
            // A unit may start in the middle of its first month.
            return day < start(of: unit, index) ? index - 1 : index
        }
    }

    /// The first day of the `unit` with this number.
    package func start(of unit: TimeUnit, _ index: Int) -> Day {
        switch unit {
        case .day: Day.epoch + index
        case .week: startOfWeekZero + 7 * index
        case .month: Day(year: 0, month: index + 1, clampedDay: monthStart)
        case .quarter: Day(year: 0, month: yearStart.month + 3 * index, clampedDay: yearStart.day)
        case .year: Day(year: index, month: yearStart.month, clampedDay: yearStart.day)
        }
    }

    private var startOfWeekZero: Day { Day.mondayBeforeEpoch + weekStart.index }

    /// The days of a run of units.
    package func period(_ unit: TimeUnit, _ indices: ClosedRange<Int>) -> Period {
        let first = start(of: unit, indices.lowerBound)
        let startOfNext = start(of: unit, indices.upperBound + 1)
        return Period(first: first, last: startOfNext - 1, unit: unit)
    }

    package func period(_ unit: TimeUnit, containing day: Day) -> Period {
        let index = index(of: unit, containing: day)
        return period(unit, index...index)
    }

    /// The numbers of every `unit` that holds any of these days.
    package func indices(of unit: TimeUnit, covering days: ClosedRange<Day>) -> ClosedRange<Int> {
        let first = index(of: unit, containing: days.lowerBound)
        let last = index(of: unit, containing: days.upperBound)
        return first...last
    }

    /// Whether every `unit` has the same days in both calendars.
    package func cutsAlike(_ unit: TimeUnit, as other: SiteCalendar) -> Bool {
        switch unit {
        case .day: true
        case .week: weekStart == other.weekStart
        case .month: monthStart == other.monthStart
        case .quarter, .year: yearStart == other.yearStart
        }
    }

    /// The number of the period's unit, if the period is a single one of those.
    package func onlyIndex(of period: Period) -> Int? {
        guard let days = period.days else { return nil }
        let indices = indices(of: period.unit, covering: days)
        return indices.count == 1 ? indices.lowerBound : nil
    }

    /// A unit as a `period` is written: `2025`, `2025-Q2`, `2025-03`, or the first day of a day or
    /// week.
    package func key(of unit: TimeUnit, _ index: Int) -> String {
        switch unit {
        case .day, .week: start(of: unit, index).iso
        case .month: "\(index / 12)-\((index % 12 + 1).padded(to: 2))"
        case .quarter: "\(index / 4)-Q\(index % 4 + 1)"
        case .year: "\(index)"
        }
    }

    /// `2025`, or `2025/26` for a year that does not start in January.
    package func name(ofYear year: Int) -> String {
        guard yearStart != .january else { return "\(year)" }
        let shortNextYear = (year + 1) % 100
        return "\(year)/\(shortNextYear.padded(to: 2))"
    }
}
