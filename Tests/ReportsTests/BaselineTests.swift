import Ledger
import Query
import Reports
import Testing

@testable import TestSupport

struct BaselineTests {
    /// The data ends on 10 March, since the row of the 20th lies in the future.
    private let expenses = Expenses(lines: [
        "2024-03-04 100", "2024-03-11 200", "2024-12-20 400", "2025-01-03 801", "2025-02-10 1600",
        "2025-02-11 3200", "2025-03-10 6400", "2025-03-20 12800",
    ])
    private let march = Expenses.days("2025-03-01", "2025-03-31")

    private func spans(of baseline: Baseline) -> [ClosedRange<Day>?] {
        baseline.periods.map(\.period.days)
    }

    @Test func anUnfinishedPeriodIsComparedWithTheSameStretch() throws {
        let baseline = try expenses.baseline(.previous, of: march, in: .month)
        #expect(baseline.unfinishedAt == TestRows.day("2025-03-10"))
        #expect(spans(of: baseline) == [Expenses.days("2025-02-01", "2025-02-28")])
        #expect(baseline.total == 1600)
        #expect(baseline.counted([6, 7], in: expenses.context.ledger) == [6])
        #expect(baseline.whole.periods.map(\.rows) == [[4, 5]])
    }

    @Test func thePreviousPeriodIsAsLongAndMayBeEmpty() throws {
        let twoMonths = Expenses.days("2024-11-01", "2024-12-31")
        let baseline = try expenses.baseline(.previous, of: twoMonths, in: .month)
        #expect(baseline.unfinishedAt == nil)
        #expect(spans(of: baseline) == [Expenses.days("2024-09-01", "2024-10-31")])
        #expect(baseline.total == 0)
    }

    @Test func usualIsTheMeanOfTheLastTwelvePeriodsThatHaveRows() throws {
        let baseline = try expenses.baseline(.usual, of: march, in: .month)
        #expect(
            baseline.periods.map(\.start.iso) == [
                "2025-02-01", "2025-01-01", "2024-12-01", "2024-03-01",
            ])
        // (1600 + 801 + 0 + 100) / 4
        #expect(baseline.total == 625)
    }

    @Test(arguments: [
        (TimeUnit.month, ["2025-03-01", "2025-03-31"], ["2024-03-01", "2024-03-31"]),
        (.quarter, ["2025-01-01", "2025-03-31"], ["2024-01-01", "2024-03-31"]),
        (.year, ["2025-01-01", "2025-12-31"], ["2024-01-01", "2024-12-31"]),
        (.day, ["2025-03-02", "2025-03-12"], ["2024-03-02", "2024-03-12"]),
    ])
    func lastYearHasTheSameDates(unit: TimeUnit, now: [String], then: [String]) throws {
        let baseline = try expenses.baseline(.lastYear, of: Expenses.days(now[0], now[1]), in: unit)
        #expect(spans(of: baseline) == [Expenses.days(then[0], then[1])])
        #expect(baseline.total == 100)
    }

    @Test func thereIsNoTotalBeforeThePeriodBeginsOrWithoutUsualRows() throws {
        let april = Expenses.days("2025-04-01", "2025-04-30")
        #expect(try expenses.baseline(.previous, of: april, in: .month).total == nil)
        #expect(try expenses.baseline(.usual, of: march, in: .month, filter: .nothing).total == nil)
    }
}
