import Ledger
import Query
import Reports
import Support
import Testing

@testable import TestSupport

struct FiguresTests {
    private static func day(_ month: Int, _ day: Int) -> Day {
        Day(year: 2025, month: month, clampedDay: day)
    }

    private static func context(of ledger: Ledger) -> ReportContext {
        ReportContext(
            ledger: ledger, sorter: RowSorter(ledger: ledger, locale: .init(identifier: "en_US")),
            today: day(3, 15), calendar: SiteCalendar())
    }

    private let rows = TestRows([
        TestRows.Entry(day: .undated, cents: 7, category: "Home"),
        TestRows.Entry(day: day(1, 5), cents: 100, category: "Food:Out"),
        TestRows.Entry(day: day(1, 9), cents: 300, category: "Home"),
        TestRows.Entry(day: day(3, 1), cents: -250, category: "Food:In", isBusiness: true),
        TestRows.Entry(day: day(3, 2), cents: 40, category: "Food:Out"),
    ])

    @Test(arguments: [(200, 250, 250), (200, 150, -250), (-100, 50, 1500), (0, 50, nil)])
    func aChangeIsAShareOfTheEarlierSize(earlier: Int, now: Int, thousandths: Int?) {
        #expect(Change(from: earlier, to: now).thousandths == thousandths)
    }

    @Test func onlyMoreIncomeAndLessOfTheRestAreBetter() {
        #expect(Kind.allCases.filter(Change(from: 1, to: 2).isBetter) == [.income])
        #expect(Kind.allCases.filter(Change(from: 2, to: 1).isBetter) == [.expense, .transfer])
        #expect(Kind.allCases.filter(Change(from: 1, to: 1).isBetter).isEmpty)
    }

    @Test func cashFlowSetsIncomeAgainstSpendingAndIgnoresTransfers() throws {
        let kinds = ["income", "expense", "transfer", "expense"]
        let ledger = Ledger(
            currency: .usd, days: [Self.day(1, 1), Self.day(1, 2), Self.day(2, 1), Self.day(3, 1)],
            amounts: [2000, 500, 999, 100], columns: [.kind: .coded(CodedColumn(kinds), .text)])
        let report = try CashFlowReport(
            Selection(), by: Axis(.time(.month)), in: Self.context(of: ledger))
        #expect(report.flows.map { $0?.net } == [1500, nil, -100])
        #expect(report.flows.map { $0?.savedThousandths } == [750, nil, nil])
        #expect(report.total.savedThousandths == 700)
        #expect(report.series.values == [[2000, 500], [0, 0], [0, 100]])
    }

    @Test func aCumulativeSeriesAddsUpEachColumnApart() throws {
        var months = Axis(.time(.month))
        months.keepsEmpty = Self.day(1, 1)...Self.day(3, 31)
        let breakdown = try Breakdown(
            Array(rows.all.dropFirst()), by: months, across: Axis(.field(.category), depth: 1),
            in: Self.context(of: rows.ledger))
        let series = ChartSeries(breakdown, isCumulative: true)
        // Home, then Food.
        #expect(series.values == [[300, 100], [300, 100], [300, -110]])
        #expect(series.seriesTotals == [300, -110])
        #expect(series.hasRows(group: 2, series: 1) && !series.hasRows(group: 2, series: 0))
    }

    @Test func aMonthsSubtotalCountsTheRowsThatAreNotShownYet() {
        let listing = RowListing(
            rows.all, order: SortKey.newestFirst, limit: nil, in: Self.context(of: rows.ledger))
        let first = listing.sections(ofFirst: 3, byMonth: true)
        #expect(first.map(\.rows) == [[4, 3], [2]])
        #expect(first.map { rows.ledger.total(of: $0.allRows) } == [-210, 400])
        let undated = listing.sections(ofFirst: 9, byMonth: true).last
        #expect(undated?.key == .missing && rows.ledger.total(of: undated?.allRows ?? []) == 7)
    }

    @Test func aLimitedListingKnowsWhatItLeftOut() {
        let context = Self.context(of: rows.ledger)
        let newest = RowListing(rows.all, order: SortKey.newestFirst, limit: 1, in: context)
        #expect(newest.total == 40 && newest.limitedFrom == 5)
        #expect(!newest.runsByWholeMonths && !newest.uses(.isBusiness))
        let two = RowListing(rows.all, order: SortKey.newestFirst, limit: 2, in: context)
        #expect(two.uses(.isBusiness) && !two.uses(.notes))
    }

    @Test func categoriesRankLevelByLevelByMoneyMoved() {
        let kinds = CodedColumn(repeating: Kind.expense.rawValue, count: rows.ledger.count)
        let ledger = rows.ledger.replacing([.kind: .coded(kinds, .text)])
        #expect(CategoryRanking.paths(in: ledger) == ["Food", "Home", "Food:In", "Food:Out"])
    }
}
