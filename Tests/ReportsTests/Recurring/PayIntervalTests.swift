import Ledger
import Reports
import Testing

@testable import TestSupport

struct PayIntervalTests {
    private func found(on days: [Day], kind: Kind = .expense, varies: Bool = false) -> [String] {
        let entries = days.enumerated().map { index, day in
            TestRows.Entry(
                day: day, cents: 200_000 + (varies ? 731 * index : 0), name: "Acme", kind: kind)
        }
        let rows = Expenses(TestRows(entries))
        return rows.context.recurringPayments(in: rows.all, upTo: TestRows.today).map {
            "\($0.interval) \($0.nextDay?.iso ?? "stopped")"
        }
    }

    private func every(_ days: Int) -> [Day] {
        (0..<8).reversed().map { TestRows.today - days * $0 }
    }

    @Test func wholeWeeksAreToldFromMonths() {
        #expect(found(on: every(14)) == ["fortnight 2025-03-29"])
        #expect(found(on: every(28)) == ["fourWeeks 2025-04-12"])
    }

    @Test func payOnTwoDaysOfTheMonthReturnsToThemAfterAWeekend() {
        let days = """
            2024-10-15 2024-10-31 2024-11-15 2024-11-29 2024-12-13 2024-12-31 2025-01-15 2025-01-31 \
            2025-02-14 2025-02-28 2025-03-14
            """
        #expect(
            found(on: days.split(separator: " ").map { TestRows.day(String($0)) })
                == ["halfMonth 2025-03-31"])
    }

    @Test func payMayVaryWhereErrandsMayNot() {
        #expect(found(on: every(14), kind: .income, varies: true) == ["fortnight 2025-03-29"])
        #expect(found(on: every(14), varies: true).isEmpty)
    }
}
