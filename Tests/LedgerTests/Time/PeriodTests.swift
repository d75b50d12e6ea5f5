import Ledger
import Support
import Testing

@Suite struct PeriodTests {
    /// Today is Saturday 15 March 2025, and the newest row is of 20 June 2021.
    private func period(_ text: String, in calendar: SiteCalendar = .init()) throws -> Period {
        let syntax = try PeriodSyntax(SourceText(text, named: "period"))
        return try syntax.resolved(
            in: calendar, today: day("2025-03-15"), newestRow: day("2021-06-20"))
    }

    private func days(_ text: String, in calendar: SiteCalendar = .init()) throws -> String {
        let period = try period(text, in: calendar)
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
        ("yesterday..today", "2025-03-14 2025-03-15"),
        (" Last Year .. 2025-Q1 ", "2024-01-01 2025-03-31"),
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
        ("2024", TimeUnit.year), ("2024-01..2024-12", .year), ("2024-04..2024-09", .quarter),
        ("2024-02..2024-04", .month), ("2024-02-01..2024-02-28", .day), ("2024..", .day),
        ("past 3 months", .month), ("last 2 weeks", .week),
    ])
    func countsInTheUnitThatFits(text: String, unit: TimeUnit) throws {
        #expect(try period(text).unit == unit)
    }

    @Test(arguments: [
        "2025-13", "2025-Q5", "last 0 days", "this 2 months", "", "..", "2023..2024..2025",
        "2024..soon", "1899",
    ])
    func refusesWhatIsNoPeriod(text: String) {
        let error = #expect(throws: Diagnostic.self) { try period(text) }
        #expect(error?.message == "'\(text)' is not a period")
    }

    @Test(arguments: [
        ("2025..2024", "this period ends before it starts"),
        ("past 9000 years", "this period starts before 1900, which is the limit"),
    ])
    func refusesAnImpossiblePeriod(text: String, message: String) {
        let error = #expect(throws: Diagnostic.self) { try period(text) }
        #expect(error?.message == message)
    }

    @Test(arguments: [("lsat month", "last month"), ("2025/26", "2025"), ("1999/2000", "1999")])
    func offersWhatWasMeant(text: String, meant: String) {
        let error = #expect(throws: Diagnostic.self) { try period(text) }
        #expect(error?.hint == "did you mean '\(meant)'?")
    }

    @Test func aPeriodKeepsItsUnitUnlessItIsCutShort() throws {
        let march = try period("2025-03")
        #expect(try march.clipped(to: period("2025")) == march)
        #expect(march.clipped(to: .all) == march)
        let cut = try Period(first: day("2025-03-10"), last: day("2025-03-31"), unit: .day)
        #expect(try march.clipped(to: period("2025-03-10..")) == cut)
        #expect(try march.clipped(to: period("2024")).days == nil)
    }
}
