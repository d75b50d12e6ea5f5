import Support
import Testing

@testable import Store

@Suite struct MatchingTests {
    @Test func equalRowsAreMatchedOneForOne() {
        let bus = StatementKey(stored: 1)
        let rent = StatementKey(stored: 2)
        var known = KnownRows()
        known.add(10, key: bus)
        known.add(12, key: bus)
        #expect(known.matches(for: [bus, rent, bus, bus]) == [10, nil, 12, nil])
    }

    @Test(arguments: [
        (1, 1, false), (2, 2, true), (2, 3, false), (3, 6, true), (3, 7, false), (0, 0, false),
    ])
    func aFewEqualRowsAreNoSignOfTheWrongAccount(shared: Int, total: Int, isWrong: Bool) {
        let overlap = AccountOverlap(
            sharedCount: shared, fileRowCount: total, nameLooksMistyped: false)
        #expect(overlap.suggestsWrongAccount == isWrong)
    }

    @Test(arguments: [(1, 1, true), (1, 2, true), (1, 3, false), (0, 0, false)])
    func withAMistypedNameHalfOfAnyFileIsEnough(shared: Int, total: Int, isWrong: Bool) {
        let overlap = AccountOverlap(
            sharedCount: shared, fileRowCount: total, nameLooksMistyped: true)
        #expect(overlap.suggestsWrongAccount == isWrong)
    }

    @Test(arguments: 1...20)
    func runsHoldExactlyTheirIDsAndNeverTouch(seed: Int) {
        var random = SeededRandom(seed: seed)
        let ids = (0..<30).map { _ in random.number(in: 1...50) }
        let runs = ImportHistory.runs(of: ids)
        #expect(Array(runs.joined()) == Set(ids).sorted())
        for (earlier, later) in zip(runs, runs.dropFirst()) {
            #expect(earlier.upperBound + 1 < later.lowerBound)
        }
    }
}
