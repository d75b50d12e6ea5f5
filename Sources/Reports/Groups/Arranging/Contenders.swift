import Ledger

/// Tells early which groups cannot be among the top few. Naming and sorting a million payees for
/// the sake of ten would take seconds.
enum Contenders {
    /// Nil, the empty text and the placeholder share a group, so their own totals say nothing.
    private static var mostMissingCodes: Int { 3 }

    /// A rank that none of the lowest `count` is above, and not many others are below.
    static func threshold(forLowest count: Int, of ranks: [Int]) -> Int {
        var best: [Int] = []
        var threshold = Int.max
        for rank in ranks where rank < threshold {
            best.append(rank)
            guard best.count == 2 * count else { continue }
            best = Array(best.sorted().prefix(count))
            threshold = best[count - 1]
        }
        return threshold
    }

    /// By code, whether a text of `rows` may be among the axis's `top`. Nil if any may be, or if
    /// more than their totals decides.
    static func texts(
        in column: CodedColumn, of rows: ComparedRows, by axis: Axis, in ledger: Ledger
    ) -> [Bool]? {
        guard let top = axis.top, axis.order.isEmpty, rows.earlierPeriods.isEmpty else {
            return nil
        }
        var ranks = [Int](repeating: 0, count: column.strings.count)
        let amounts = ledger.amounts
        for (row, code) in zip(rows.current, column.codes) { ranks[code] -= amounts[row] }
        let threshold = threshold(forLowest: top + mostMissingCodes, of: ranks)
        return ranks.map { $0 <= threshold }
    }
}
