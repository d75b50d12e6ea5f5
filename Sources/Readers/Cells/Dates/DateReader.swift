import Foundation
import Ledger
import Support

/// Reads a whole column of dates, working out the order of day and month, or the epoch, from all of it.
package struct DateReader {
    package typealias Style = ReadingOptions.DateStyle

    private let today: Day
    private let zone: TimeZone?

    /// Time stamps become days in `zone`. Without one, every day is kept as it was written.
    package init(today: Day, zone: TimeZone?) {
        self.today = today
        self.zone = zone
    }

    /// Empty cells are undated. Also returns the style, if it had to be chosen.
    /// Throws `UnreadableCells`, or an `Ambiguity` if `style` is nil and several fit.
    package func read(_ column: RawColumn, style: Style?) throws -> (
        times: [LocalTime], style: Style?
    ) {
        let strings = column.strings
        let countsFromEpoch = style.map { !Style.orders.contains($0) } ?? false
        var written = [WrittenDate?](repeating: nil, count: strings.count)
        var textNumbers: [Int32: Double] = [:]
        var blanks: Set<Int32> = []
        for code in strings.textCodes {
            if !countsFromEpoch || strings[code].flatMap(Double.init) == nil {
                written[code] = strings.withBytes(code) { WrittenDate($0) }
            }
            guard written[code] == nil, let text = strings[code]?.trimmed else { continue }
            if text.isEmpty { blanks.insert(code) } else { textNumbers[code] = Double(text) }
        }
        func number(at row: Int) -> Double? {
            switch column[row] {
            case .null: nil
            case .integer(let value): Double(value)
            case .real(let value): value
            case .text(let code): textNumbers.isEmpty ? nil : textNumbers[code]
            }
        }

        let order =
            try countsFromEpoch || style == nil ? chooseOrder(of: written, in: column) : style
        let epoch =
            try countsFromEpoch
            ? style : chooseEpoch(of: (0..<column.count).compactMap(number), in: column)
        let textTimes = written.map { $0.flatMap { time(of: $0, in: order ?? .ymd) } }
        var unreadable: [Int] = []
        let times = (0..<column.count).map { row -> LocalTime in
            var result: LocalTime?
            switch column[row] {
            case .null: result = LocalTime(day: .undated)
            case .text(let code):
                result = textTimes[code] ?? (blanks.contains(code) ? LocalTime(day: .undated) : nil)
            default: break
            }
            if let time = result ?? number(at: row).flatMap({ time(of: $0, in: epoch ?? .ymd) }) {
                return time
            }
            unreadable.append(row)
            return LocalTime(day: .undated)
        }
        let expected = "a date from \(Limits.years.lowerBound) to \(Limits.years.upperBound)"
        try UnreadableCells.check(
            unreadable, of: column, expected: expected + (order.map { " (\($0))" } ?? ""))
        return (times, order ?? epoch)
    }

    private func time(of date: WrittenDate, in order: Style) -> LocalTime? {
        guard let day = date.day(in: order) else { return nil }
        guard let zone, let offset = date.zoneOffset else {
            return LocalTime(day: day, secondOfDay: Int32(date.secondOfDay))
        }
        return LocalTime(
            unixTime: Double(Int(day.number) * 86400 + date.secondOfDay - offset), in: zone)
    }

    private func time(of number: Double, in style: Style) -> LocalTime? {
        func wallClock(daysSince1970 days: Double) -> LocalTime? {
            LocalTime(unixTime: (days * 86400).rounded(), in: .gmt)
        }
        switch style {
        case .unix: return LocalTime(unixTime: number, in: zone ?? .gmt)
        case .unixMilliseconds: return LocalTime(unixTime: number / 1000, in: zone ?? .gmt)
        case .coreData:
            return LocalTime(unixTime: number + LocalTime.coreDataEpoch, in: zone ?? .gmt)
        case .spreadsheet:
            return wallClock(daysSince1970: number - Double(SpreadsheetEpoch.from1900.rawValue))
        case .julian:
            // julianday() of a plain date is midnight UTC, and means that date in every zone.
            let days = number - 2440587.5
            if days == days.rounded() { return wallClock(daysSince1970: days) }
            return LocalTime(unixTime: (days * 86400).rounded(), in: zone ?? .gmt)
        case .ymd, .dmy, .mdy:
            guard let digits = Int(exactly: number) else { return nil }
            if let day = Day(year: digits / 10000, month: digits / 100 % 100, day: digits % 100) {
                return LocalTime(day: day)
            }
            return WrittenDate(String(digits).utf8).flatMap {
                $0.isOrderOpen ? nil : time(of: $0, in: .ymd)
            }
        }
    }

    private func chooseOrder(of dates: [WrittenDate?], in column: RawColumn) throws -> Style? {
        let codes = dates.indices.filter { dates[$0]?.isOrderOpen == true }
        guard !codes.isEmpty else { return nil }
        func days(_ order: Style) -> [Day] { codes.compactMap { dates[$0]?.day(in: order) } }
        func spread(_ days: [Day]) -> Int { (days.max() ?? today) - (days.min() ?? today) }

        let dayFirst = days(.dmy)
        let monthFirst = days(.mdy)
        let yearFirst = days(.ymd)
        let yearLast = dayFirst.count >= monthFirst.count ? dayFirst : monthFirst
        // Two-digit years come first only if reading them last fails, or scatters the rows over many years.
        if yearFirst.count == codes.count, yearFirst.allSatisfy({ $0 < today + 366 }),
            yearLast.count < codes.count || spread(yearLast) > 3 * max(366, spread(yearFirst))
        {
            return .ymd
        }
        if dayFirst.count != monthFirst.count {
            return dayFirst.count > monthFirst.count ? .dmy : .mdy
        }
        // No country writes the month first between dots.
        if dayFirst == monthFirst || dayFirst.count < codes.count
            || codes.allSatisfy({ dates[$0]?.isDotted == true })
        {
            return .dmy
        }
        let telling = codes.indices.filter { dayFirst[$0] != monthFirst[$0] }.prefix(3)
        let readings = [(Style.dmy, dayFirst), (.mdy, monthFirst)].map { order, days in
            let examples = telling.map {
                "\(column.strings[Int32(codes[$0])] ?? "") is \(days[$0].iso)"
            }
            return Ambiguity.Reading(
                value: order.rawValue, example: examples.joined(separator: ", "))
        }
        throw Ambiguity(
            problem: "the dates in \(column.name.quoted) could have the day or the month first",
            option: "dates",
            readings: readings)
    }

    /// The one epoch that puts a typical value between 1980 and the next few years.
    private func chooseEpoch(of numbers: [Double], in column: RawColumn) throws -> Style? {
        guard !numbers.isEmpty else { return nil }
        let sample = stride(from: 0, to: numbers.count, by: numbers.count / 500 + 1).map {
            numbers[$0]
        }.sorted()
        let typical = sample[sample.count / 2]
        if time(of: typical, in: .ymd) != nil { return .ymd }
        let candidates: [Style] =
            abs(typical) < 1e7 ? [.julian, .spreadsheet] : [.unix, .unixMilliseconds, .coreData]
        let possible = candidates.compactMap { style in
            time(of: typical, in: style).map { (style: style, day: $0.day) }
        }
        let likely = possible.filter {
            $0.day.parts.year >= 1980 && $0.day < today.adding(months: 60)
        }
        if likely.count == 1 || possible.isEmpty { return likely.first?.style }
        let shown = DecimalNumber(typical)?.shortest.text ?? typical.description
        throw Ambiguity(
            problem:
                "the dates in \(column.name.quoted) are numbers, and nothing shows where they count from",
            option: "dates",
            readings: (likely.isEmpty ? possible : likely).map {
                Ambiguity.Reading(value: $0.style.rawValue, example: "\(shown) is \($0.day.iso)")
            })
    }
}
