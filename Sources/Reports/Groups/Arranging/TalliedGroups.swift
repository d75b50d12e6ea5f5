import Ledger

/// A partition, and what the current and the earlier rows come to in each of its groups.
struct TalliedGroups {
    private struct CodeTallies {
        let current: [Tally]
        let unmatched: [Tally]
        let earlier: [Tally]
    }

    let partition: Partition
    /// By group.
    let current: [Tally]
    /// By group, over all the earlier periods together.
    let earlier: [Tally]
    /// By group, the part of `current` that the earlier period has no data for.
    private let unmatched: [Tally]
    private let rows: ComparedRows
    /// By group, the totals of the fields that the groups are to be sorted by.
    private(set) var sums: [Field: [Int]] = [:]
    /// Kept so that other groups of the same codes need no second pass over the rows.
    private let byCode: CodeTallies

    /// Every group that the rows have, in no chosen order.
    init(_ rows: ComparedRows, by axis: Axis, in context: ReportContext) {
        let partition = Partition(rows, by: axis, in: context)
        let ledger = context.ledger
        let byCode = CodeTallies(
            current: partition.codeTallies(of: rows.current, in: ledger),
            unmatched: partition.codeTallies(of: rows.unmatched, in: ledger),
            earlier: partition.codeTallies(of: rows.earlier, offset: rows.current.count, in: ledger)
        )
        self.init(partition, of: rows, byCode: byCode)
        for case .sum(let field) in axis.order.map(\.key) {
            let tallies = partition.codeTallies(of: rows.current, in: ledger.measuring(field))
            sums[field] = partition.groupTallies(from: tallies).map(\.total)
        }
    }

    private init(_ partition: Partition, of rows: ComparedRows, byCode: CodeTallies) {
        self.partition = partition
        self.rows = rows
        self.byCode = byCode
        current = partition.groupTallies(from: byCode.current)
        earlier = partition.groupTallies(from: byCode.earlier)
        let hasNeither = byCode.unmatched.isEmpty && byCode.earlier.isEmpty
        unmatched = hasNeither ? earlier : partition.groupTallies(from: byCode.unmatched)
    }

    /// Of the current rows, each once.
    var total: Tally { byCode.current.reduce(into: Tally()) { $0.add($1) } }

    /// The group's total on the days that the earlier period has data for.
    func comparableTotal(of group: Int) -> Int { current[group].total - unmatched[group].total }

    func hasRows(in group: Int) -> Bool { current[group].count > 0 || earlier[group].count > 0 }

    /// The group's total now, less its mean total in the earlier periods.
    func change(in group: Int) -> Int {
        comparableTotal(of: group) - rows.mean(ofEarlier: earlier[group].total)
    }

    /// The `kept` groups in that order, and then one for all of `folded`, if there are any.
    func keeping(_ kept: [Int], folding folded: [Int]) -> TalliedGroups {
        TalliedGroups(
            partition.keeping(kept, folding: folded), of: rows, byCode: byCode)
    }
}
