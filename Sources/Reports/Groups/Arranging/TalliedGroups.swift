import Ledger

/// A partition, and what the current and the earlier rows come to in each of its groups.
struct TalliedGroups {
    let partition: Partition
    /// By group.
    let current: [Tally]
    /// By group, over all the earlier periods together.
    let earlier: [Tally]
    private let rows: ComparedRows
    /// Kept so that other groups of the same codes need no second pass over the rows.
    private let currentByCode: [Tally]
    private let earlierByCode: [Tally]

    /// Every group that the rows have, in no chosen order.
    init(_ rows: ComparedRows, by axis: Axis, in context: ReportContext) {
        let partition = Partition(rows, by: axis, in: context)
        let ledger = context.ledger
        self.init(
            partition, of: rows,
            currentByCode: partition.codeTallies(of: rows.current, in: ledger),
            earlierByCode: partition.codeTallies(
                of: rows.earlier, offset: rows.current.count, in: ledger))
    }

    private init(
        _ partition: Partition, of rows: ComparedRows, currentByCode: [Tally],
        earlierByCode: [Tally]
    ) {
        self.partition = partition
        self.rows = rows
        self.currentByCode = currentByCode
        self.earlierByCode = earlierByCode
        current = partition.groupTallies(from: currentByCode)
        earlier = partition.groupTallies(from: earlierByCode)
    }

    func hasRows(in group: Int) -> Bool { current[group].count > 0 || earlier[group].count > 0 }

    /// The group's total now, less its mean total in the earlier periods.
    func change(in group: Int) -> Int {
        current[group].total - rows.mean(ofEarlier: earlier[group].total)
    }

    /// The `kept` groups in that order, and then one for all of `folded`, if there are any.
    func keeping(_ kept: [Int], folding folded: Set<Int>) -> TalliedGroups {
        TalliedGroups(
            partition.keeping(kept, folding: folded), of: rows, currentByCode: currentByCode,
            earlierByCode: earlierByCode)
    }
}
