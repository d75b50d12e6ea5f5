import Support

/// Cuts time into days, weeks, months, quarters and years, each numbered by consecutive integers.
package struct SiteCalendar: Hashable, Sendable {
    package var yearStart: YearStart
    package var weekStart: Weekday

    package init(yearStart: YearStart = .january, weekStart: Weekday = .monday) {
        self.yearStart = yearStart
        self.weekStart = weekStart
    }

    /// The number of the `unit` that holds `day`. A year's number is the year in which it starts.
    package func index(of unit: TimeUnit, containing day: Day) -> Int {
        switch unit {
        case .day: return Int(day.number)
        case .week: return (Int(day.number) + 3 - weekStart.index).floorDivided(by: 7)
        case .month:
            let written = day.parts
            let year = written.year
            let month = written.month
            return year * 12 + month - 1
        case .quarter, .year:
            let months = index(of: .month, containing: day) - (yearStart.month - 1)
            let guess = months.floorDivided(by: unit == .year ? 12 : 3)
            return day < start(of: unit, guess) ? guess - 1 : guess
        }
    }

    package func start(of unit: TimeUnit, _ index: Int) -> Day {
        switch unit {
        case .day: Day(number: 0) + index
        case .week: Day(number: 0) + (index * 7 - 3 + weekStart.index)
        case .month: Day(year: 0, month: index + 1, clampedDay: 1)
        case .quarter: Day(year: 0, month: yearStart.month + 3 * index, clampedDay: yearStart.day)
        case .year: Day(year: index, month: yearStart.month, clampedDay: yearStart.day)
        }
    }

    package func period(_ unit: TimeUnit, _ indices: ClosedRange<Int>) -> Period {
        Period(
            first: start(of: unit, indices.lowerBound),
            last: start(of: unit, indices.upperBound + 1) - 1, unit: unit)
    }

    package func period(_ unit: TimeUnit, containing day: Day) -> Period {
        let index = index(of: unit, containing: day)
        return period(unit, index...index)
    }

    package func indices(of unit: TimeUnit, covering days: ClosedRange<Day>) -> ClosedRange<Int> {
        index(of: unit, containing: days.lowerBound)...index(of: unit, containing: days.upperBound)
    }

    /// The number of the period's unit, if the period is a single one of those.
    package func onlyIndex(of period: Period) -> Int? {
        period.days.map { indices(of: period.unit, covering: $0) }.flatMap {
            $0.count == 1 ? $0.lowerBound : nil
        }
    }

    /// A unit as a `period` is written: `2025`, `2025-Q2`, `2025-03`, or the first day of a day or week.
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
        yearStart == .january ? "\(year)" : "\(year)/\(((year + 1) % 100).padded(to: 2))"
    }
}
