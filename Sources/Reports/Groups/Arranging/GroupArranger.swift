import Ledger
import Query
import Support

/// Picks the groups worth showing and puts them in order, with the levels of a tree under their
/// parents and those past the axis's `top` folded into one.
struct GroupArranger {
    private let groups: TalliedGroups
    private let axis: Axis
    private let rowSorter: RowSorter

    init(_ rows: ComparedRows, by axis: Axis, in context: ReportContext) {
        groups = TalliedGroups(rows, by: axis, in: context)
        self.axis = axis
        rowSorter = context.sorter
    }

    /// Throws if more groups are left than a page can hold.
    func arranged() throws -> TalliedGroups {
        var roots: [Int] = []
        var children: [Int: [Int]] = [:]
        for group in groups.partition.keys.indices where isShown(group) {
            if let parent = groups.partition.parents[group] {
                children[parent, default: []].append(group)
            } else {
                roots.append(group)
            }
        }

        var folded: [Int] = []
        if let top = axis.top, roots.count > top {
            let named = roots.filter { groups.partition.keys[$0] != .other }
            let contenders = GroupSorter.contenders(
                forFirst: top, among: named, of: groups, by: orderForTop)
            let first = Set(sorted(contenders, by: orderForTop).prefix(top))
            folded = roots.filter { !first.contains($0) }
            roots = first.sorted()
        }

        let kept = outline(from: roots, children: children)
        guard kept.count <= Limits.groups else {
            let count = kept.count.counted("group")
            throw axis.tooLarge(
                "this makes \(count), and the limit is \(Limits.groups.withSeparators)")
        }
        return groups.keeping(kept, folding: folded)
    }

    private var order: [GroupOrder] {
        guard axis.order.isEmpty else { return axis.order }
        return axis.grouping.isChronological ? [.byLabel] : [.largestFirst]
    }

    /// The top groups are never just the first in the alphabet or the calendar.
    private var orderForTop: [GroupOrder] { order.first?.key == .label ? [.largestFirst] : order }

    private func isShown(_ group: Int) -> Bool {
        if groups.hasRows(in: group) { return true }
        let keepsGaps = axis.grouping.isChronological && axis.keepsEmpty != nil
        return keepsGaps && groups.partition.keys[group] != .missing
    }

    /// Each of `siblings` in order, followed by all that lies under it.
    private func outline(from siblings: [Int], children: [Int: [Int]]) -> [Int] {
        var listed: [Int] = []
        for group in sorted(siblings, by: order) {
            listed.append(group)
            if let below = children[group] { listed += outline(from: below, children: children) }
        }
        return listed
    }

    private func sorted(_ siblings: [Int], by order: [GroupOrder]) -> [Int] {
        GroupSorter(siblings, of: groups, by: order, rowSorter: rowSorter).sorted()
    }
}
