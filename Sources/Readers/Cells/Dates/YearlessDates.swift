import Ledger
import Support

/// Gives years to a statement's dates that have only a day and a month, such as `14 May`.
///
/// Each date is put in the year that brings it nearest to the one before, so December runs on into
/// January. The year is then the one that puts the rows nearest to the dates that the file states in
/// full, or else the one that the user gave for the newest row.
struct YearlessDates {
    /// Stands in for the missing year. It has a 29 February.
    private static let leapYear = 2000
    /// How far from its rows a statement's own dates lie, such as the day when payment is due.
    private static let mostDaysAway = 62

    private let statedDays: [Day]
    private let givenYear: Int?
    private let today: Day

    /// `otherTexts` are the file's lines other than its rows.
    init(besides otherTexts: [String], givenYear: Int?, today: Day) {
        let days = otherTexts.flatMap { text in
            let whole = text.embeddedDates.flatMap {
                Set([$0.day(in: .dmy), $0.day(in: .mdy)]).compactMap(\.self).sorted()
            }
            return whole.isEmpty ? text.embeddedMonths : whole
        }
        statedDays = Array(days.prefix(1000))
        self.givenYear = givenYear
        self.today = today
    }

    /// The text as a date in the stand-in year. Nil unless it is a day and a month alone.
    static func completed(_ text: String) -> String? {
        guard text.utf8.count <= 24, text.utf8.contains(where: \.isDigit) else { return nil }
        let isMonthFirst = text.contains("月") || text.contains("월")
        let whole = isMonthFirst ? "\(leapYear)年\(text)" : "\(text) \(leapYear)"
        guard !text.isDate, let date = WrittenDate(whole.utf8) else { return nil }
        let day = date.day(in: .dmy) ?? date.day(in: .mdy)
        return day?.parts.year == leapYear ? whole : nil
    }

    /// A day for each text, or nil for one that is no date. Throws an `Ambiguity` if `order` is nil
    /// and day and month could be swapped, and an error if nothing gives the year.
    func days(of texts: [String], order: ReadingOptions.DateStyle?) throws -> [Day?] {
        let completed = texts.map(Self.completed)
        let column = RawColumn(name: "date", texts: completed)
        let written = column.strings.map { $0.flatMap { WrittenDate($0.utf8) } }
        let chosen: ReadingOptions.DateStyle?
        do {
            chosen = try order ?? DateOrder(of: written, in: column).choose(today: today)
        } catch let ambiguity as Ambiguity {
            throw Self.withoutStandInYear(ambiguity)
        }
        // Without a year, "year first" leaves the month first.
        let style = chosen == .ymd ? .mdy : chosen ?? .dmy
        return try placed(
            completed.map { $0.flatMap { WrittenDate($0.utf8)?.day(in: style)?.parts } })
    }

    private func placed(_ dates: [Day.Parts?]) throws -> [Day?] {
        var previous: Day?
        let running = dates.map { date -> Day? in
            guard let date else { return nil }
            previous = Self.day(date, nearest: previous)
            return previous
        }
        let days = running.compactMap(\.self)
        guard let oldest = days.min(), let newest = days.max() else { return running }
        let shift = try yearsToAdd(to: oldest...newest)
        return zip(dates, running).map { date, day in
            guard let date, let day else { return nil }
            return Day(year: day.parts.year + shift, month: date.month, day: date.day)
        }
    }

    private static func day(_ date: Day.Parts, nearest previous: Day?) -> Day {
        func day(in year: Int) -> Day { Day(year: year, month: date.month, clampedDay: date.day) }
        guard let previous else { return day(in: leapYear) }
        let choices = [0, 1, -1].map { day(in: previous.parts.year + $0) }
        return choices.min { abs($0 - previous) < abs($1 - previous) } ?? previous
    }

    private func yearsToAdd(to days: ClosedRange<Day>) throws -> Int {
        func support(_ shift: Int) -> Int {
            let first = days.lowerBound.adding(months: 12 * shift)
            let last = days.upperBound.adding(months: 12 * shift)
            let near = (first - Self.mostDaysAway)...(last + Self.mostDaysAway)
            // The end of the statement's period tells most, since a year of rows is near two years.
            return statedDays.count(where: near.contains)
                + statedDays.count { $0 >= last && near.contains($0) }
        }
        let newestYear = days.upperBound.parts.year
        let shifts = statedDays.flatMap { day in
            [0, -1, 1].map { day.parts.year + $0 - newestYear }
        }
        let supports = shifts.map(support)
        if let most = supports.max(), most > 0, let best = supports.firstIndex(of: most) {
            return shifts[best]
        }
        guard let givenYear else {
            throw Diagnostic(
                "its dates have no year, and the file states none",
                hint:
                    "nothing was stored; give the year of its newest row, as in --year \(today.parts.year)"
            )
        }
        return givenYear - newestYear
    }

    private static func withoutStandInYear(_ ambiguity: Ambiguity) -> Ambiguity {
        let readings = ambiguity.readings.map { reading in
            let example = reading.example.replacing(" \(leapYear) is \(leapYear)-", with: " is ")
            return Ambiguity.Reading(value: reading.value, example: example + " (month-day)")
        }
        return Ambiguity(problem: ambiguity.problem, option: ambiguity.option, readings: readings)
    }
}
