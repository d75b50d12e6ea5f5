import Reports
import Testing

@testable import TestSupport

struct TallyTests {
    private func figures(of cents: [Int], whole: Int) -> [Int?] {
        let rows = TestRows(cents.map { TestRows.Entry(cents: $0) })
        let tally = Tally(rows.all, in: rows.ledger)
        let measures: [Measure] = [.total, .count, .average, .min, .max, .share]
        return measures.map { tally.value(of: $0, whole: whole) }
    }

    @Test func givesEveryMeasure() {
        #expect(figures(of: [700, -200, 1, 101], whole: 2000) == [602, 4, 151, -200, 700, 301])
    }

    @Test func noRowsHaveNoAverageOrExtremes() {
        #expect(figures(of: [], whole: 0) == [0, 0, nil, nil, nil, nil])
    }

    @Test(arguments: [
        (1, 3, 333), (2, 3, 667), (1, 2000, 1), (-1, 2000, -1), (1, -4, -250), (-1, -4, 250),
        (9_000_000_000_000_000, 9_000_000_000_000_000, 1000),
    ])
    func aShareIsRoundedAwayFromZero(part: Int, whole: Int, thousandths: Int) {
        #expect(Tally.thousandths(part, of: whole) == thousandths)
    }
}
