import Ledger

/// The groups of a breakdown, added up by one field of money.
package struct GroupTallies: Sendable {
    package let groups: [Tally]
    package let total: Tally
    /// Empty without a second grouping, as `cells` is.
    package let columns: [Tally]
    /// By group, then by column.
    package let cells: [[Tally]]

    /// Nil stands for all groups, or all columns.
    package func tally(group: Int?, column: Int?) -> Tally {
        guard let group else { return column.map { columns[$0] } ?? total }
        return column.map { cells[group][$0] } ?? groups[group]
    }
}

extension Breakdown {
    /// `rows` are those that it was made of, and `ledger` may measure another field.
    package func tallies(of rows: [Row], in ledger: Ledger) -> GroupTallies {
        func tallies(by partition: Partition) -> [Tally] {
            partition.groupTallies(from: partition.codeTallies(of: rows, in: ledger))
        }
        return GroupTallies(
            groups: tallies(by: groups), total: Tally(rows, in: ledger),
            columns: columns.map(tallies) ?? [],
            cells: columns.map { CrossTable(rows, down: groups, across: $0, in: ledger).cells }
                ?? [])
    }

    package var ownTallies: GroupTallies {
        GroupTallies(groups: tallies, total: total, columns: columnTallies, cells: cells)
    }
}
