import Ledger
import Query
import Reports
import Support
import Testing

@testable import TestSupport

struct SelectionTests {
    private let expenses = Expenses(lines: [
        "undated 600", "2024-11-20 3000", "2025-01-06 1000", "2025-02-05 2000", "2025-03-01 6000",
    ])

    @Test func aLimitKeepsTheFirstOfTheSortInLedgerOrder() throws {
        var selection = Selection()
        let highest = try WrittenSortKey.list(SourceText("amountHighest", named: "sort"))
        selection.sort = try highest.map { try SortKey($0, in: expenses.context.ledger) }
        selection.limit = 2
        #expect(try selection.rows(in: expenses.context) == [1, 4])
    }

    @Test func rowsCloseTheOpenEndsOfThePeriod() {
        var selection = Selection()
        let ledger = expenses.context.ledger
        #expect(selection.days(of: [0], in: ledger) == nil)
        selection.period.first = TestRows.day("2025-01-01")
        #expect(
            selection.days(of: [2, 3], in: ledger) == Expenses.days("2025-01-01", "2025-02-05"))
    }

    @Test(arguments: [
        ("2024-11-01", "2025-02-28", 1500), ("2025-01-01", "2025-12-31", 3000),
        ("2025-01-06", "2025-02-05", 3000), ("2025-01-06", "2025-02-06", 1500),
        ("2025-06-01", "2025-06-30", 0),
    ])
    func theMonthlyAverageIsOverTheMonthsThatHaveBegun(first: String, last: String, average: Int)
        throws
    {
        var selection = Selection()
        selection.period = Period(first: TestRows.day(first), last: TestRows.day(last))
        let rows = try selection.rows(in: expenses.context)
        #expect(selection.average(of: rows, per: .month, in: expenses.context) == average)
    }
}
