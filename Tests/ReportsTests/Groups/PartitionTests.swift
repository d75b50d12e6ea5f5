import Ledger
import Reports
import Support
import Testing

@testable import TestSupport

struct PartitionTests {
    private func groups(of expenses: Expenses, by grouping: Grouping) -> [String] {
        let partition = Partition(expenses.all, by: grouping, in: expenses.context)
        return zip(expenses.labels(of: partition), partition.split(expenses.all)).map {
            "\($0) \($1)"
        }
    }

    @Test func timeRunsFromTheFirstRowToTheLastWithoutGaps() {
        let expenses = Expenses(lines: [
            "undated 1", "2024-12-31 1", "2025-02-01 1", "2025-02-28 1",
        ])
        #expect(
            groups(of: expenses, by: .time(.month)) == [
                "2024-12 [1]", "2025-01 []", "2025-02 [2, 3]", "Undated [0]",
            ])
        let years = Partition(expenses.all, by: .time(.year), in: expenses.context)
        #expect(years.codes == [0, 1, 2, 2])
        #expect(years.codeDays.map(\.upperBound.iso) == ["2024-12-31", "2025-12-31"])
    }

    @Test func weekdaysStartWithTheSitesWeek() {
        var expenses = Expenses(lines: [
            "undated 1", "1969-12-28 1", "2025-03-10 1", "2025-03-15 1",
        ])
        expenses.context.calendar.weekStart = .sunday
        #expect(
            groups(of: expenses, by: .weekday) == [
                "sunday [1]", "monday [2]", "tuesday []", "wednesday []", "thursday []",
                "friday []", "saturday [3]", "Undated [0]",
            ])
    }

    @Test func aCategoryWithLevelsIsABranchAboveItsOwnRows() {
        let expenses = Expenses(lines: [
            "undated 1 Food:Out:Lunch", "undated 1 Food", "undated 1 Home", "undated 1",
            "undated 1 Uncategorized",
        ])
        #expect(
            groups(of: expenses, by: .field(.category)) == [
                "Uncategorized [3, 4]", "Food: [0, 1]", "Food:Out: [0]", "Food:Out:Lunch [0]",
                "Food [1]", "Home [2]",
            ])
        let tree = Partition(expenses.all, by: .field(.category), in: expenses.context)
        #expect(tree.keys.indices.map(tree.level) == [0, 0, 1, 2, 1, 0])
    }

    @Test func aRowIsInTheGroupOfEachOfItsTags() {
        let rows = TestRows([.init(tags: ["trip", "gift"]), .init(), .init(tags: ["gift"])])
        #expect(
            groups(of: Expenses(rows), by: .field(.tags)) == [
                "Untagged [1]", "trip [0]", "gift [0, 2]",
            ])
    }

    @Test func readsWhatToGroupBy() throws {
        func grouping(_ word: String) throws -> Grouping {
            try Grouping(SourceText(word, named: "by"), in: TestRows([]).ledger)
        }
        #expect(
            try ["Month", "date", "weekday", "payee"].map(grouping) == [
                .time(.month), .time(.day), .weekday, .field(.name),
            ])
        let slipOfTime = #expect(throws: Diagnostic.self) { try grouping("mnoth") }
        #expect(slipOfTime?.message == "there is no field or unit of time 'mnoth'")
        let slipOfField = #expect(throws: Diagnostic.self) { try grouping("categry") }
        #expect(slipOfField?.hint == "did you mean 'category'?")
    }
}
