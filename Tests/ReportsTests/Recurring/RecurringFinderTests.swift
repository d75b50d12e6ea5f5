import Ledger
import Reports
import Testing

@testable import TestSupport

struct RecurringFinderTests {
    private typealias Entries = [TestRows.Entry]

    /// One payment for each price, a `unit` apart.
    private func payments(
        of prices: [Int], every unit: TimeUnit, from start: String, to name: String = "Gym"
    ) -> Entries {
        prices.enumerated().map { index, cents in
            TestRows.Entry(
                day: unit.shift(TestRows.day(start), by: index), cents: cents, name: name)
        }
    }

    private func find(in entries: Entries, upTo end: String = "2025-03-15") -> [RecurringPayment] {
        let expenses = Expenses(TestRows(entries))
        return expenses.context.recurringPayments(in: expenses.all, upTo: TestRows.day(end))
    }

    @Test(arguments: [(TimeUnit.week, 5, 52), (.month, 3, 12), (.quarter, 3, 4), (.year, 2, 1)])
    func eachIntervalNeedsItsFewestPayments(unit: TimeUnit, fewest: Int, perYear: Int) {
        let prices = Array(repeating: 999, count: fewest)
        let entries = payments(of: prices, every: unit, from: "2023-01-10")
        #expect(find(in: entries).map(\.interval.rawValue) == [unit.rawValue])
        #expect(find(in: entries).map(\.yearlyCost) == [999 * perYear])
        #expect(find(in: entries.dropLast()).isEmpty)
    }

    @Test func reportsTheLastChangeOfASteadyPrice() throws {
        let entries = payments(of: [900, 900, 900, 1100, 1100], every: .month, from: "2024-11-05")
        let payment = try #require(find(in: entries).first)
        let change = try #require(payment.lastChange)
        #expect(!payment.varies)
        #expect(payment.price == 1100)
        #expect("\(change.day.iso) \(change.from) \(change.to)" == "2025-02-05 900 1100")
        #expect(payment.lastDay.iso == "2025-03-05")
    }

    @Test func aMonthlyPriceMayVaryButTheWeeklyShopIsNoSeries() throws {
        let prices = [5000, 6000, 5500, 7000, 6500, 6000]
        let bills = try #require(
            find(in: payments(of: prices, every: .month, from: "2024-10-01")).first)
        #expect(bills.varies)
        #expect(bills.price == 6000)
        #expect(bills.lastChange == nil)
        #expect(find(in: payments(of: prices, every: .week, from: "2025-02-01")).isEmpty)
    }

    @Test(arguments: [(13000, 1), (13001, 0), (9999, 0)])
    func twoYearlyPricesAreARenewalIfTheSecondIsALittleDearer(second: Int, count: Int) {
        let entries = payments(of: [10000, second], every: .year, from: "2024-01-10")
        #expect(find(in: entries).count == count)
    }

    @Test func followsASeriesThroughNewPricesAmongOtherPurchases() throws {
        let prices = [800, 800, 900, 900, 900, 900, 1000]
        let membership = payments(of: prices, every: .month, from: "2024-09-10")
        let purchases = payments(
            of: [3100, 4250, 2799, 8800, 1999], every: .day, from: "2024-12-20")
        let found = find(in: membership + purchases)
        #expect(found.map(\.rows) == [[0, 1, 2, 3, 9, 10, 11]])
        #expect(found.map(\.price) == [1000])
    }

    @Test func theMostCostlyComeFirst() {
        let entries =
            payments(of: [500, 500, 500], every: .month, from: "2025-01-01", to: "Music")
            + payments(of: [6000, 6000], every: .year, from: "2024-01-01", to: "Domain")
            + payments(of: [2000, 2000, 2000], every: .quarter, from: "2024-09-01", to: "Water")
        #expect(find(in: entries).map(\.name) == ["Water", "Domain", "Music"])
    }

    private static let nextDays: [(String, String?)] = [
        ("2025-03-15", "2025-03-31"), ("2025-04-07", "2025-03-31"), ("2025-04-08", "2025-04-30"),
        ("2025-05-08", "2025-04-30"), ("2025-05-09", nil),
    ]

    @Test(arguments: nextDays)
    func aPaymentAtEachMonthsEndFallsDueIsSkippedOnceAndStops(dataEnd: String, next: String?) {
        let entries = payments(of: [900, 900, 900], every: .month, from: "2024-12-31")
        #expect(find(in: entries, upTo: dataEnd).map(\.nextDay?.iso) == [next])
    }

    private static let dueDays: [(String, String?)] = [
        ("2025-03-05", nil), ("2025-03-06", "2025-04-05"), ("2025-04-05", "2025-04-05"),
        ("2025-06-04", "2025-06-05"), ("2025-06-05", nil),
    ]

    @Test(arguments: dueDays)
    func aPaymentIsComingUpWithinThirtyDaysUnlessTheDataIsStale(today: String, due: String?) throws
    {
        let entries = payments(of: [900, 900, 900], every: .month, from: "2025-01-05")
        let payment = try #require(find(in: entries).first)
        #expect(payment.dueDay(from: TestRows.day(today))?.iso == due)
    }
}
