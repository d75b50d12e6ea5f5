import Support

/// A day of the Gregorian calendar, with no time and no zone. Arithmetic on days stops at the ends
/// of `number`'s range, and never traps.
@usableFromInline
package struct Day: Hashable, Comparable, Sendable {
    /// A day as a calendar writes it. Months and days count from 1.
    package struct Parts: Hashable, Sendable {
        package let year: Int
        package let month: Int
        package let day: Int

        /// Months since January of the year 0.
        var monthIndex: Int { year * 12 + month - 1 }
    }

    /// Days since 1 January 1970.
    @usableFromInline package let number: Int32

    /// Stands in a date column for a row with no date. It sorts before every real day.
    @inlinable package static var undated: Day { Day(number: .min) }
    package static let earliest = Day(year: Limits.years.lowerBound, month: 1, clampedDay: 1)
    package static let latest = Day(year: Limits.years.upperBound, month: 12, clampedDay: 31)

    /// Thursday, 1 January 1970.
    static var epoch: Day { Day(number: 0) }
    static var mondayBeforeEpoch: Day { Day(number: -3) }

    @inlinable
    package init(number: Int32) {
        self.number = number
    }

    /// Nil for a date that does not exist or lies outside the supported years.
    package init?(year: Int, month: Int, day: Int) {
        guard Limits.years.contains(year), (1...12).contains(month) else { return nil }
        guard (1...Gregorian.length(ofMonth: month, year: year)).contains(day) else { return nil }
        self.init(year: year, month: month, clampedDay: day)
    }

    /// A month outside 1 to 12 rolls into another year, and a day past the month's end becomes its
    /// last.
    package init(year: Int, month: Int, clampedDay day: Int) {
        let monthIndex = year * 12 + month - 1
        let year = monthIndex.floorDivided(by: 12)
        let month = monthIndex.modulo(12) + 1
        let day = min(day, Gregorian.length(ofMonth: month, year: year))
        number = Int32(clamping: Gregorian.dayNumber(year: year, month: month, day: day))
    }

    /// Reads `2025-03-05`, with or without its leading zeros.
    package init?(iso text: String) {
        func number(_ digits: Substring) -> Int? {
            digits.utf8.allSatisfy(\.isDigit) ? Int(digits) : nil
        }
        let parts = text.split(separator: "-", omittingEmptySubsequences: false)
        guard parts.count == 3,
            let year = number(parts[0]), let month = number(parts[1]), let day = number(parts[2])
        else { return nil }
        self.init(year: year, month: month, day: day)
    }

    package var parts: Parts { Gregorian.parts(ofDayNumber: Int(number)) }
    package var weekday: Weekday { Weekday.allCases[(self - Self.mondayBeforeEpoch).modulo(7)] }
    package var isSupported: Bool { self >= .earliest && self <= .latest }

    /// The day as `2025-03-05`.
    package var iso: String {
        let date = parts
        guard (1000...9999).contains(date.year) else {
            return "\(date.year)-\(date.month.padded(to: 2))-\(date.day.padded(to: 2))"
        }
        // Written in place, since imports make one of these for every row.
        let length = 10
        return String(unsafeUninitializedCapacity: length) { text in
            text.write(digitsOf: date.year, at: 0..<4)
            text[4] = UInt8(ascii: "-")
            text.write(digitsOf: date.month, at: 5..<7)
            text[7] = UInt8(ascii: "-")
            text.write(digitsOf: date.day, at: 8..<length)
            return length
        }
    }

    /// The same day of another month, or that month's last day if it is too short.
    package func adding(months: Int) -> Day {
        let date = parts
        return Day(year: date.year, month: date.month + months, clampedDay: date.day)
    }

    @inlinable
    package static func + (day: Day, days: Int) -> Day {
        Day(number: Int32(clamping: Int(day.number) + days))
    }

    @inlinable
    package static func - (day: Day, days: Int) -> Day { day + -days }

    @inlinable
    package static func - (later: Day, earlier: Day) -> Int {
        Int(later.number) - Int(earlier.number)
    }

    @inlinable
    package static func < (left: Day, right: Day) -> Bool { left.number < right.number }

    @inlinable
    package static func == (left: Day, right: Day) -> Bool { left.number == right.number }
}

extension ClosedRange<Day> {
    /// The number of days, both ends included.
    package var dayCount: Int { upperBound - lowerBound + 1 }
}

extension UnsafeMutableBufferPointer<UInt8> {
    /// Fills `places` with a number that is not negative, with zeros in front.
    fileprivate func write(digitsOf number: Int, at places: Range<Int>) {
        var rest = number
        for place in places.reversed() {
            self[place] = UInt8(ascii: "0") + UInt8(rest % 10)
            rest /= 10
        }
    }
}
