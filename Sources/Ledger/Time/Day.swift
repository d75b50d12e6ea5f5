import Support

/// A day of the Gregorian calendar, with no time and no zone.
package struct Day: Hashable, Comparable, Sendable {
    /// Days since 1 January 1970.
    package let number: Int32

    /// Stands in a date column for a row with no date. It sorts before every real day.
    package static var undated: Day { Day(number: .min) }
    package static let earliest = Day(year: Limits.years.lowerBound, month: 1, clampedDay: 1)
    package static let latest = Day(year: Limits.years.upperBound, month: 12, clampedDay: 31)

    package init(number: Int32) {
        self.number = number
    }

    /// Nil for a date that does not exist or lies outside the supported years.
    package init?(year: Int, month: Int, day: Int) {
        guard Limits.years.contains(year), (1...12).contains(month),
            (1...Self.length(ofMonth: month, year: year)).contains(day)
        else { return nil }
        self.init(year: year, month: month, clampedDay: day)
    }

    /// A month outside 1 to 12 rolls into another year, and a day past the month's end becomes its last.
    package init(year: Int, month: Int, clampedDay day: Int) {
        let months = year * 12 + month - 1
        let year = months.floorDivided(by: 12)
        let month = months.modulo(12) + 1
        // Counting from March puts the leap day at the end of the year.
        let marchYear = month > 2 ? year : year - 1
        let daysBeforeMonth = (153 * ((month + 9) % 12) + 2) / 5
        let leapDays =
            marchYear.floorDivided(by: 4) - marchYear.floorDivided(by: 100)
            + marchYear.floorDivided(by: 400)
        let dayOfMonth = min(day, Self.length(ofMonth: month, year: year))
        number = Int32(
            clamping: marchYear * 365 + leapDays + daysBeforeMonth + dayOfMonth - 719_469)
    }

    /// Reads `2025-03-05`.
    package init?(iso text: String) {
        let parts = text.split(separator: "-", omittingEmptySubsequences: false)
        let numbers = parts.compactMap { $0.utf8.allSatisfy(\.isDigit) ? Int($0) : nil }
        guard parts.count == 3, numbers.count == 3 else { return nil }
        self.init(year: numbers[0], month: numbers[1], day: numbers[2])
    }

    /// A day as a calendar writes it. Months and days count from 1.
    package struct Parts: Hashable, Sendable {
        package let year: Int
        package let month: Int
        package let day: Int
    }

    package var parts: Parts {
        let days = Int(number) + 719_468
        let cycle = days.floorDivided(by: 146_097)
        let dayOfCycle = days.modulo(146_097)
        let yearOfCycle =
            (dayOfCycle - dayOfCycle / 1460 + dayOfCycle / 36524 - dayOfCycle / 146_096) / 365
        let dayOfYear = dayOfCycle - (365 * yearOfCycle + yearOfCycle / 4 - yearOfCycle / 100)
        let monthsFromMarch = (5 * dayOfYear + 2) / 153
        let month = (monthsFromMarch + 2) % 12 + 1
        return Parts(
            year: cycle * 400 + yearOfCycle + (month > 2 ? 0 : 1), month: month,
            day: dayOfYear - (153 * monthsFromMarch + 2) / 5 + 1)
    }

    package var weekday: Weekday { Weekday.allCases[(Int(number) + 3).modulo(7)] }
    package var isSupported: Bool { self >= .earliest && self <= .latest }

    package var iso: String {
        let written = parts
        let year = written.year
        let month = written.month
        let day = written.day
        // Imports write one of these for every row.
        guard (1000...9999).contains(year) else {
            return "\(year)-\(month.padded(to: 2))-\(day.padded(to: 2))"
        }
        return String(unsafeUninitializedCapacity: 10) { text in
            var digits = year * 1_000_000 + month * 1000 + day
            for index in (0..<10).reversed() {
                text[index] =
                    index == 4 || index == 7
                    ? UInt8(ascii: "-") : UInt8(ascii: "0") + UInt8(digits % 10)
                digits /= 10
            }
            return 10
        }
    }

    package func adding(months: Int) -> Day {
        let written = parts
        let year = written.year
        let month = written.month
        let day = written.day
        return Day(year: year, month: month + months, clampedDay: day)
    }

    package static func + (day: Day, days: Int) -> Day {
        Day(number: Int32(clamping: Int(day.number) + days))
    }
    package static func - (day: Day, days: Int) -> Day { day + -days }
    package static func - (later: Day, earlier: Day) -> Int {
        Int(later.number) - Int(earlier.number)
    }
    package static func < (left: Day, right: Day) -> Bool { left.number < right.number }

    private static func length(ofMonth month: Int, year: Int) -> Int {
        switch month {
        case 2: year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28
        case 4, 6, 9, 11: 30
        default: 31
        }
    }
}

extension ClosedRange<Day> {
    package var dayCount: Int { upperBound - lowerBound + 1 }
}
