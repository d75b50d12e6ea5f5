import Ledger
import Reports
import Support
import Testing

@testable import TestSupport

struct BreakdownTests {
    private let expenses = Expenses(lines: [
        "2025-01-05 900 Home", "2025-01-31 50 Travel",
        "2025-02-03 100 Food:Coffee", "2025-02-03 300 Food:Shop", "2025-02-10 250 Home",
        "2025-02-20 250 bikes", "2025-02-28 20",
    ])
    private let february = Expenses.days("2025-02-01", "2025-02-28")

    private func lines(by axis: Axis, baseline: Baseline? = nil) throws -> [String] {
        let breakdown = try Breakdown(
            expenses.rows(in: february), by: axis, baseline: baseline, in: expenses.context)
        let labels = expenses.labels(of: breakdown.groups)
        return zip(labels, breakdown.tallies).map { label, tally in "\(label) \(tally.total)" }
    }

    @Test func theLargestComeFirstAndTiesGoByCodePoint() throws {
        #expect(
            try lines(by: Axis(.field(.category), depth: 1)) == [
                "Food 400", "Home 250", "bikes 250", "Uncategorized 20",
            ])
    }

    @Test func byLabelTheGroupWithoutAValueIsLastBothWays() throws {
        var axis = Axis(.field(.category), depth: 1)
        axis.order = [GroupOrder(.label, isAscending: true)]
        #expect(try lines(by: axis) == ["bikes 250", "Food 400", "Home 250", "Uncategorized 20"])
        axis.order = [GroupOrder(.label, isAscending: false)]
        #expect(try lines(by: axis) == ["Home 250", "Food 400", "bikes 250", "Uncategorized 20"])
    }

    @Test func theTopOfATreeIsItsLargestRootsWhateverTheOrder() throws {
        var axis = Axis(.field(.category))
        axis.isTree = true
        axis.top = 2
        axis.order = [GroupOrder(.label, isAscending: true)]
        #expect(
            try lines(by: axis) == [
                "Food: 400", "Food:Coffee 100", "Food:Shop 300", "Home 250", "Other 270",
            ])
    }

    @Test func emptyUnitsOfTimeAreKeptOnlyIfAskedFor() throws {
        var axis = Axis(.time(.month))
        #expect(try lines(by: axis) == ["2025-02 920"])
        axis.keepsEmpty = Expenses.days("2025-01-01", "2025-03-31")
        #expect(try lines(by: axis) == ["2025-01 0", "2025-02 920", "2025-03 0"])
    }

    @Test func aComparisonShowsGroupsThatOnlyTheEarlierPeriodHas() throws {
        let baseline = try expenses.baseline(.previous, of: february, in: .month)
        var axis = Axis(.field(.category), depth: 1)
        axis.order = [GroupOrder(.absoluteChange, isAscending: false)]
        #expect(
            try lines(by: axis, baseline: baseline) == [
                "Home 250", "Food 400", "bikes 250", "Travel 0", "Uncategorized 20",
            ])
    }

    @Test func earlierDaysLineUpWithThoseOfAShorterMonth() throws {
        let breakdown = try Breakdown(
            expenses.rows(in: february), by: Axis(.time(.day)),
            baseline: expenses.baseline(.previous, of: february, in: .month), in: expenses.context)
        let days = expenses.labels(of: breakdown.groups).map { $0.suffix(2) }
        #expect(days == ["03", "05", "10", "20", "28"])
        #expect(breakdown.earlier == [0, 900, 0, 0, 50])
        #expect(breakdown.runningEarlier == [0, 900, 900, 900, 950])
    }

    @Test func aRunningMeanIsRoundedOnce() throws {
        let expenses = Expenses(lines: ["2024-12-01 1", "2025-01-02 1", "2025-02-28 5"])
        let breakdown = try Breakdown(
            [2], by: Axis(.time(.day)),
            baseline: expenses.baseline(.usual, of: february, in: .month), in: expenses.context)
        #expect(breakdown.earlier == [1, 1, 0])
        #expect(breakdown.runningEarlier == [1, 1, 1])
    }

    @Test func aSecondAxisGivesCells() throws {
        var categories = Axis(.field(.category), depth: 1)
        categories.top = 2
        let breakdown = try Breakdown(
            expenses.all, by: categories, across: Axis(.time(.month)), in: expenses.context)
        #expect(expenses.labels(of: breakdown.groups) == ["Home", "Food", "Other"])
        #expect(breakdown.cells.map { $0.map(\.total) } == [[900, 250], [0, 400], [50, 270]])
        #expect(breakdown.columnTallies.map(\.total) == [950, 920])
    }

    @Test func refusesMoreGroupsThanTheLimit() {
        var axis = Axis(.time(.day))
        axis.keepsEmpty = (TestRows.today - 20_000)...TestRows.today
        let refusal = #expect(throws: Diagnostic.self) { try lines(by: axis) }
        #expect(refusal?.message == "this makes 20,001 groups, and the limit is 20,000")
    }
}
