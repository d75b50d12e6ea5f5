import Ledger
import Support
import Testing

struct SiteCalendarTests {
    private func taxCalendar() throws -> SiteCalendar {
        SiteCalendar(yearStart: try #require(YearStart("04-06")), weekStart: .sunday)
    }

    @Test(arguments: [
        (TimeUnit.day, "2025-04-05", "2025-04-05"), (.week, "2025-03-31", "2025-03-30"),
        (.month, "2025-04", "2025-04"), (.quarter, "2025-Q2", "2024-Q4"), (.year, "2025", "2024"),
    ])
    func keysOfTheLastDayOfATaxYear(unit: TimeUnit, plain: String, tax: String) throws {
        func key(in calendar: SiteCalendar) throws -> String {
            calendar.key(of: unit, calendar.index(of: unit, containing: try day("2025-04-05")))
        }
        #expect(try key(in: SiteCalendar()) == plain)
        #expect(try key(in: taxCalendar()) == tax)
    }

    @Test func aYearThatStartsLaterIsNamedForBoth() throws {
        #expect(SiteCalendar().name(ofYear: 1999) == "1999")
        #expect(try taxCalendar().name(ofYear: 1999) == "1999/00")
    }

    @Test func aYearCannotStartOnALeapDay() {
        #expect(YearStart("02-29") == nil)
    }

    @Test func onlyASingleUnitHasAnIndex() {
        let calendar = SiteCalendar()
        #expect(calendar.onlyIndex(of: calendar.period(.year, 2024...2024)) == 2024)
        #expect(calendar.onlyIndex(of: calendar.period(.year, 2024...2025)) == nil)
        #expect(calendar.onlyIndex(of: .all) == nil)
    }

    @Test(arguments: ["01-01", "04-06", "01-31", "08-30", "12-31"])
    func periodsTileTheCalendar(yearStart: String) throws {
        var random = SeededRandom(seed: 1)
        let calendar = SiteCalendar(
            yearStart: try #require(YearStart(yearStart)), weekStart: random.pick(Weekday.allCases))
        for unit in TimeUnit.allCases {
            for _ in 0..<150 {
                let day = Day.earliest + random.number(in: 400...100_000)
                let days = try #require(calendar.period(unit, containing: day).days)
                let dayBefore = days.lowerBound - 1
                let dayAfter = days.upperBound + 1
                #expect(days.contains(day))
                #expect(calendar.period(unit, containing: days.upperBound).days == days)
                #expect(calendar.period(unit, containing: dayBefore).last == dayBefore)
                #expect(calendar.period(unit, containing: dayAfter).first == dayAfter)
            }
        }
    }
}
