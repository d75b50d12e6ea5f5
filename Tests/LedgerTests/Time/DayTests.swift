import Foundation
import Ledger
import Testing

struct DayTests {
    @Test(arguments: [
        ("1900-01-01", Int32(-25567), Weekday.monday), ("1969-12-31", -1, .wednesday),
        ("2000-02-29", 11016, .tuesday), ("2025-03-15", 20162, .saturday),
        ("2100-03-01", 47541, .monday), ("2199-12-31", 84005, .tuesday),
    ])
    func knownDays(iso: String, number: Int32, weekday: Weekday) {
        #expect(Day(iso: iso)?.number == number)
        #expect(Day(number: number).iso == iso)
        #expect(Day(number: number).weekday == weekday)
    }

    @Test func everySupportedDateFollowsTheOneBefore() {
        var next = Day.earliest
        var wrong: [String] = []
        for year in 1900...2199 {
            for month in 1...12 {
                for dayOfMonth in 1...31 {
                    guard let day = Day(year: year, month: month, day: dayOfMonth) else { break }
                    let parts = day.parts
                    let isSame =
                        parts.year == year && parts.month == month && parts.day == dayOfMonth
                    if day != next || !isSame { wrong.append("\(year)-\(month)-\(dayOfMonth)") }
                    next = day + 1
                }
            }
        }
        #expect(wrong.prefix(3) == [])
        #expect(next == Day.latest + 1)
    }

    @Test(arguments: [
        "1900-02-29", "2025-02-29", "2025-04-31", "2025-13-01", "2025-00-10", "1899-12-31",
        "2200-01-01", "2025-03", "2025-03-", "2025-+3-05", "2025-03-05-01", "",
    ])
    func refuses(text: String) {
        #expect(Day(iso: text) == nil)
    }

    @Test(arguments: [
        ("2024-01-31", TimeUnit.month, 1, "2024-02-29"), ("2025-01-15", .month, -13, "2023-12-15"),
        ("2024-02-29", .year, 1, "2025-02-28"), ("2024-11-30", .quarter, 1, "2025-02-28"),
        ("2025-01-03", .week, -1, "2024-12-27"),
    ])
    func shifts(start: String, unit: TimeUnit, count: Int, end: String) throws {
        #expect(try unit.shift(day(start), by: count).iso == end)
    }

    @Test func aMomentFallsOnTheDayOfItsZone() throws {
        let hourBehind = try #require(TimeZone(secondsFromGMT: -3600))
        let expected = try LocalTime(day: day("1969-12-31"), secondOfDay: 23 * 3600 + 1)
        #expect(LocalTime(unixTime: 1.5, in: hourBehind) == expected)
        for unixTime in [1e10, -1e30, .nan] {
            #expect(LocalTime(unixTime: unixTime, in: .gmt) == nil)
        }
    }
}
