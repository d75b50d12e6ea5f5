import Foundation
import Ledger
import Support

/// Reads dates that are kept as numbers: a count from an epoch, or digits such as 20250305.
struct NumericDates {
    typealias Style = ReadingOptions.DateStyle

    /// What a number stands for in one style.
    private struct Candidate {
        let style: Style
        let day: Day
    }

    static let secondsInDay = 86400
    private static let julianDayOf1970 = 2440587.5
    /// Counts of days stay below this, and counts of seconds pass it within months.
    private static let largestCountOfDays = 1e7
    private static let sampleSize = 500
    private static let earliestLikelyYear = 1980
    private static let likelyMonthsAhead = 60

    /// Where time stamps become days.
    let zone: TimeZone

    /// Nil if the number is no date of the supported years in that style.
    func time(of number: Double, in style: Style) -> LocalTime? {
        switch style {
        case .unix:
            return LocalTime(unixTime: number, in: zone)
        case .unixMilliseconds:
            return LocalTime(unixTime: number / 1000, in: zone)
        case .coreData:
            return LocalTime(unixTime: number + LocalTime.coreDataEpoch, in: zone)
        case .spreadsheet:
            let days = number - Double(SpreadsheetEpoch.from1900.rawValue)
            return Self.time(daysSince1970: days, in: .gmt)
        case .julian:
            // julianday() of a plain date is midnight UTC, and means that date in every zone.
            let days = number - Self.julianDayOf1970
            return Self.time(daysSince1970: days, in: days == days.rounded() ? .gmt : zone)
        case .ymd, .dmy, .mdy:
            return Int(exactly: number).flatMap(time(spelledBy:))
        }
    }

    private static func time(daysSince1970 days: Double, in zone: TimeZone) -> LocalTime? {
        LocalTime(unixTime: (days * Double(secondsInDay)).rounded(), in: zone)
    }

    /// Digits that start with the year, and may go on to a time of day.
    private func time(spelledBy digits: Int) -> LocalTime? {
        if let day = Day(yearFirstDigits: digits) { return LocalTime(day: day) }
        guard let date = WrittenDate(String(digits).utf8), !date.isOrderOpen,
            let day = date.day(in: .ymd)
        else { return nil }
        return LocalTime(day: day, secondOfDay: Int32(date.time.secondOfDay))
    }

    /// The one style that puts a typical number between 1980 and the next few years. Nil if none
    /// makes it a date at all. Throws an `Ambiguity` if several are likely, or none is.
    func chooseStyle(of numbers: [Double], in column: RawColumn, today: Day) throws -> Style? {
        guard let typical = Self.median(ofSampleOf: numbers) else { return nil }
        if time(of: typical, in: .ymd) != nil { return .ymd }

        let countsDays = abs(typical) < Self.largestCountOfDays
        let epochs: [Style] =
            countsDays ? [.julian, .spreadsheet] : [.unix, .unixMilliseconds, .coreData]
        let possible = epochs.compactMap { style in
            time(of: typical, in: style).map { Candidate(style: style, day: $0.day) }
        }
        let horizon = today.adding(months: Self.likelyMonthsAhead)
        let likely = possible.filter { candidate in
            candidate.day.parts.year >= Self.earliestLikelyYear && candidate.day < horizon
        }
        if likely.count == 1 || possible.isEmpty { return likely.first?.style }
        throw Self.question(about: typical, in: column, among: likely.isEmpty ? possible : likely)
    }

    private static func median(ofSampleOf numbers: [Double]) -> Double? {
        guard !numbers.isEmpty else { return nil }
        let step = numbers.count / sampleSize + 1
        let sample = stride(from: 0, to: numbers.count, by: step).map { numbers[$0] }
        return sample.sorted()[sample.count / 2]
    }

    private static func question(
        about number: Double, in column: RawColumn, among candidates: [Candidate]
    ) -> Ambiguity {
        let shown = DecimalNumber(number)?.shortest.text ?? number.description
        let readings = candidates.map { candidate in
            Ambiguity.Reading(
                value: candidate.style.rawValue, example: "\(shown) is \(candidate.day.iso)")
        }
        return Ambiguity(
            problem: """
                the dates in \(column.name.quoted) are numbers, \
                and nothing shows where they count from
                """,
            option: "dates", readings: readings)
    }
}
