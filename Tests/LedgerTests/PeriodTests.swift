import Ledger
import Support
import Testing

@testable import TestSupport

@Suite struct PeriodTests {
    /// Today is Saturday 15 March 2025, and the newest row is of 20 June 2021.
    private func days(_ text: String, in calendar: SiteCalendar = SiteCalendar()) throws -> String {
        let period = try PeriodSyntax(SourceText(text, named: "period"))
            .resolved(in: calendar, today: TestRows.today, newestRow: Day(iso: "2021-06-20"))
        return "\(period.first?.iso ?? "open") \(period.last?.iso ?? "open")"
    }

    @Test(arguments: [
        ("all", "open open"), ("2024", "2024-01-01 2024-12-31"),
        ("2025-Q2", "2025-04-01 2025-06-30"),
        ("2024-02", "2024-02-01 2024-02-29"), ("2025-03-05", "2025-03-05 2025-03-05"),
        ("2024-11..2025-Q1", "2024-11-01 2025-03-31"), ("2024..", "2024-01-01 open"),
        ("..2024-02", "open 2024-02-29"),
        ("this week", "2025-03-10 2025-03-16"), ("last month", "2025-02-01 2025-02-28"),
        ("last quarter", "2024-10-01 2024-12-31"), ("this year", "2025-01-01 2025-12-31"),
        ("last 3 months", "2024-12-01 2025-02-28"), ("past 3 months", "2025-01-01 2025-03-31"),
        ("past 7 days", "2025-03-09 2025-03-15"), ("last 2 weeks", "2025-02-24 2025-03-09"),
        ("latest month", "2021-06-01 2021-06-30"), ("latest 12 months", "2020-07-01 2021-06-30"),
    ])
    func resolves(text: String, expected: String) throws {
        #expect(try days(text) == expected)
    }

    @Test(arguments: [
        ("2025", "2025-04-06 2026-04-05"), ("this year", "2024-04-06 2025-04-05"),
        ("2024-Q4", "2025-01-06 2025-04-05"),
        ("2025-04", "2025-04-01 2025-04-30"), ("this week", "2025-03-09 2025-03-15"),
    ])
    func followsTheSitesCalendar(text: String, expected: String) throws {
        let calendar = SiteCalendar(yearStart: try #require(YearStart("04-06")), weekStart: .sunday)
        #expect(try days(text, in: calendar) == expected)
    }

    @Test(arguments: [
        ("lsat month", "did you mean 'last month'?"), ("2025..2024", "ends before it starts"),
        ("2025-13", "not a period"),
        ("2025-Q5", "not a period"), ("last 0 days", "not a period"), ("past 9000 years", "1900"),
    ])
    func refuses(text: String, phrase: String) {
        #expect(complaint { _ in _ = try days(text) }.contains(phrase))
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
                #expect(days.contains(day))
                #expect(calendar.period(unit, containing: days.upperBound).days == days)
                #expect(
                    calendar.period(unit, containing: days.upperBound + 1).first == days.upperBound
                        + 1)
                #expect(
                    calendar.period(unit, containing: days.lowerBound - 1).last == days.lowerBound
                        - 1)
            }
        }
    }
}
