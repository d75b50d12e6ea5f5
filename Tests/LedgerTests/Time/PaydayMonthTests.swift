import Ledger
import Support
import Testing

@testable import TestSupport

struct PaydayMonthTests {
    @Test(arguments: [
        (25, "2025-03-24", "2025-02 2025-02-25 2025-03-24"),
        (25, "2025-03-25", "2025-03 2025-03-25 2025-04-24"),
        (25, "2025-01-01", "2024-12 2024-12-25 2025-01-24"),
        (31, "2025-02-27", "2025-01 2025-01-31 2025-02-27"),
        (31, "2025-02-28", "2025-02 2025-02-28 2025-03-30"),
        (30, "2024-02-29", "2024-02 2024-02-29 2024-03-29"),
    ])
    func aMonthIsNamedForItsStart(start: Int, day: String, expected: String) throws {
        let calendar = SiteCalendar(monthStart: start)
        let index = calendar.index(of: .month, containing: TestRows.day(day))
        let days = try #require(calendar.period(.month, index...index).days)
        let key = calendar.key(of: .month, index)
        #expect("\(key) \(days.lowerBound.iso) \(days.upperBound.iso)" == expected)
    }

    @Test func everyDayLiesInItsMonth() {
        var random = SeededRandom(seed: 25)
        for _ in 0..<2000 {
            let calendar = SiteCalendar(monthStart: random.number(in: 1...31))
            let day = TestRows.today + random.number(in: -3000...3000)
            let month = calendar.period(.month, containing: day)
            #expect(month.contains(day))
            #expect((28...31).contains(month.days?.dayCount ?? 0))
        }
    }
}
