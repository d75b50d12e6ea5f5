import Foundation

/// A moment as a wall clock shows it.
package struct LocalTime: Hashable, Sendable {
    /// Seconds from 1970 to 2001, where Core Data and `NSDate` start counting.
    package static let coreDataEpoch = 978_307_200.0

    package let day: Day
    package let secondOfDay: Int32

    package init(day: Day, secondOfDay: Int32 = 0) {
        self.day = day
        self.secondOfDay = secondOfDay
    }

    /// Nil for a moment outside the supported years.
    package init?(unixTime: Double, in zone: TimeZone) {
        // Thousands of years either way. This keeps the conversions below from trapping.
        let farthestSeconds = 1e11
        guard abs(unixTime) < farthestSeconds else { return nil }

        let secondsPerDay = 86_400
        let offset = zone.secondsFromGMT(for: Date(timeIntervalSince1970: unixTime))
        let seconds = Int(unixTime.rounded(.down)) + offset
        let day = Day(number: Int32(seconds.floorDivided(by: secondsPerDay)))
        guard day.isSupported else { return nil }
        self.init(day: day, secondOfDay: Int32(seconds.modulo(secondsPerDay)))
    }
}
