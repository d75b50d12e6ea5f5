import Ledger
import Query

/// Sorts some groups by one key after another. Ties go by time, or else by the code points of the
/// labels. By label, the group without a value is last in both directions.
struct GroupSorter {
    /// One key of the order, with its figure for each of the groups.
    private struct Criterion {
        let order: GroupOrder
        let figures: [Int]
    }

    private let groups: [Int]
    /// By position in `groups`, as the figures are.
    private let keys: [GroupKey]
    private let criteria: [Criterion]
    private let isChronological: Bool
    private let rowSorter: RowSorter

    /// `groups` are in the order of their partition.
    init(_ groups: [Int], of tallied: TalliedGroups, by order: [GroupOrder], rowSorter: RowSorter) {
        self.groups = groups
        keys = groups.map { tallied.partition.keys[$0] }
        criteria = order.map { order in
            let figures = groups.map { Self.figure(order.key, of: $0, in: tallied) }
            return Criterion(order: order, figures: figures)
        }
        isChronological = tallied.partition.grouping.isChronological
        self.rowSorter = rowSorter
    }

    /// Those that could be among the first `count`, going by the first figure alone.
    static func contenders(
        forFirst count: Int, among groups: [Int], of tallied: TalliedGroups, by order: [GroupOrder]
    ) -> [Int] {
        guard let first = order.first, first.key != .label, count > 0 else { return groups }
        let ranks = groups.map {
            figure(first.key, of: $0, in: tallied) * (first.isAscending ? 1 : -1)
        }
        let threshold = Contenders.threshold(forLowest: count, of: ranks)
        return zip(groups, ranks).filter { $1 <= threshold }.map(\.0)
    }

    func sorted() -> [Int] {
        let positions = groups.indices.sorted { precedes($0, $1) }
        return positions.map { groups[$0] }
    }

    private static func figure(_ key: GroupOrder.Key, of group: Int, in tallied: TalliedGroups)
        -> Int
    {
        switch key {
        // Totals are in the order of their shares, and are not rounded into ties.
        case .measure(.share): tallied.current[group].total
        case .measure(let measure): tallied.current[group].value(of: measure, whole: 0) ?? 0
        case .sum(let field): tallied.sums[field]?[group] ?? 0
        case .change: tallied.change(in: group)
        case .absoluteChange: abs(tallied.change(in: group))
        // Groups of time are numbered in order. Other labels are compared as values instead.
        case .label: group
        }
    }

    /// Compares two positions in `groups`.
    private func precedes(_ left: Int, _ right: Int) -> Bool {
        for criterion in criteria {
            let isAscending = criterion.order.isAscending
            if case .label = criterion.order.key {
                let isRightMissing = keys[right] == .missing
                if (keys[left] == .missing) != isRightMissing { return isRightMissing }
                if !isChronological {
                    return isAscending ? labelPrecedes(left, right) : labelPrecedes(right, left)
                }
            }
            let leftFigure = criterion.figures[left]
            let rightFigure = criterion.figures[right]
            if leftFigure != rightFigure {
                return isAscending ? leftFigure < rightFigure : leftFigure > rightFigure
            }
        }
        return isChronological ? left < right : keys[left].sortValue.precedes(keys[right].sortValue)
    }

    private func labelPrecedes(_ left: Int, _ right: Int) -> Bool {
        rowSorter.precedes(keys[left].sortValue, keys[right].sortValue)
    }
}
