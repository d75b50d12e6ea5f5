import Diagnostics
import Ledger
import Query

/// The order of a table's groups.
package struct GroupOrder: Sendable {
    package enum Key: Hashable, Sendable {
        case measure(Measure)
        case change
        /// The size of the change, up or down.
        case absoluteChange
        /// Time in order, and other values as text.
        case label
    }

    package let key: Key
    package let isAscending: Bool

    package init(_ key: Key, isAscending: Bool) {
        (self.key, self.isAscending) = (key, isAscending)
    }

    /// `grouping` is the word that the groups were asked for by, which also names their labels.
    package init(_ written: WrittenSortKey, by grouping: String) throws {
        var known: [(String, Key)] = Measure.allCases.map { ($0.rawValue, .measure($0)) }
        known += [("change", .change), ("absoluteChange", .absoluteChange), ("amount", .measure(.total))]
        known += [grouping, "name", "date"].map { ($0, .label) }
        guard let match = known.first(where: { $0.0.lowercased() == written.name.text.lowercased() }) else {
            throw Diagnostic.unknown(
                "order for groups called", written.name.text, among: known.map(\.0), at: written.name.span)
        }
        self.init(match.1, isAscending: written.isAscending)
    }
}

/// What to make of one way of grouping.
package struct Axis: Sendable {
    package var grouping: Grouping
    package var depth: Int?
    /// Whether categories come with a subtotal for each level above them.
    package var isTree = false
    package var top: Int?
    /// Empty for time in order, and other groups largest first.
    package var order: [GroupOrder] = []
    /// Units of time in these days are kept even if they have no rows, as are all weekdays.
    package var keepsEmpty: ClosedRange<Day>?
    /// Where the grouping was asked for.
    package var span: SourceSpan?

    package init(_ grouping: Grouping, depth: Int? = nil, at span: SourceSpan? = nil) {
        (self.grouping, self.depth, self.span) = (grouping, depth, span)
    }
}

extension Partition {
    /// The tally of each code over `rows`, whose codes start at `offset`.
    func codeTallies(of rows: [Row], offset: Int = 0, in ledger: Ledger) -> [Tally] {
        var byCode = [Tally](repeating: Tally(), count: members.count)
        for (row, code) in zip(rows, codes[offset...]) { byCode[Int(code)].add(ledger.amounts[Int(row)]) }
        return byCode
    }

    /// The tally of each group, from those of the codes.
    func tallies(from byCode: [Tally]) -> [Tally] {
        var byGroup = [Tally](repeating: Tally(), count: keys.count)
        for (tally, groups) in zip(byCode, members) { for group in groups { byGroup[group].add(tally) } }
        return byGroup
    }

    /// The groups worth showing, in order, with the levels of a tree under their parents and the rest folded into one.
    func arranged(_ axis: Axis, now: [Tally], earlier: [Tally], divisor: Int, in context: ReportContext) throws
        -> Partition
    {
        let isNatural = grouping.field == nil
        let largestFirst = [GroupOrder(.measure(.total), isAscending: false)]
        let order =
            !axis.order.isEmpty ? axis.order : isNatural ? [GroupOrder(.label, isAscending: true)] : largestFirst
        func change(_ group: Int) -> Int { now[group].total - earlier[group].total.roundedDivided(by: divisor) }
        func sorted(_ groups: [Int], by order: [GroupOrder]) -> [Int] {
            let figures = order.map { rule in
                groups.map { group -> Int in
                    switch rule.key {
                    case .measure(let measure):
                        now[group].value(of: measure == .share ? .total : measure, whole: 0) ?? 0
                    case .change: change(group)
                    case .absoluteChange: abs(change(group))
                    case .label: group
                    }
                }
            }
            return groups.indices.sorted { left, right in
                let (first, second) = (keys[groups[left]], keys[groups[right]])
                for (rule, figures) in zip(order, figures) {
                    if rule.key == .label, (first == .missing) != (second == .missing) { return second == .missing }
                    if rule.key == .label, !isNatural {
                        let (first, second) = rule.isAscending ? (first, second) : (second, first)
                        return context.sorter.precedes(first.sortValue, second.sortValue)
                    }
                    if figures[left] != figures[right] { return (figures[left] < figures[right]) == rule.isAscending }
                }
                return isNatural ? left < right : first.sortValue.precedes(second.sortValue)
            }
            .map { groups[$0] }
        }

        let shown = keys.indices.filter {
            now[$0].count > 0 || earlier[$0].count > 0 || (isNatural && axis.keepsEmpty != nil && keys[$0] != .missing)
        }
        var roots = shown.filter { parents[$0] == nil }
        var folded: Set<Int> = []
        if let top = axis.top, roots.count > top {
            let ranked = sorted(roots, by: order[0].key == .label ? largestFirst : order)
            (roots, folded) = (ranked[..<top].sorted(), Set(ranked[top...]))
        }
        let children = Dictionary(grouping: shown.filter { parents[$0] != nil }) { parents[$0] }
        func withDescendants(_ groups: [Int]) -> [Int] {
            sorted(groups, by: order).flatMap { [$0] + (children[$0].map(withDescendants) ?? []) }
        }
        let kept = withDescendants(roots)
        guard kept.count <= Limits.groups else {
            throw Diagnostic(
                "this makes \(kept.count.counted("group")), and the limit is \(Limits.groups.withSeparators)",
                at: axis.span,
                hint: "add 'top: 50', a shorter period or a longer unit of time")
        }

        var positions = [Int?](repeating: nil, count: keys.count)
        for (position, group) in kept.enumerated() { positions[group] = position }
        var result = self
        result.keys = kept.map { keys[$0] } + (folded.isEmpty ? [] : [.other])
        result.parents = kept.map { parents[$0].flatMap { positions[$0] } } + (folded.isEmpty ? [] : [nil])
        result.members = members.map {
            $0.compactMap { positions[$0] } + ($0.contains(where: folded.contains) ? [kept.count] : [])
        }
        return result
    }
}

extension GroupKey {
    fileprivate var sortValue: Value {
        if case .value(let value) = self { value } else { path.map(Value.text) ?? .null }
    }
}
