import Ledger
import Query
import Support

extension Partition {
    /// The tally of each code over `rows`, whose codes start at `offset`.
    func codeTallies(of rows: [Row], offset: Int = 0, in ledger: Ledger) -> [Tally] {
        var byCode = [Tally](repeating: Tally(), count: members.count)
        for (row, code) in zip(rows, codes[offset...]) { byCode[code].add(ledger.amounts[row]) }
        return byCode
    }

    /// The tally of each group, from those of the codes.
    func tallies(from byCode: [Tally]) -> [Tally] {
        var byGroup = [Tally](repeating: Tally(), count: keys.count)
        for (tally, groups) in zip(byCode, members) {
            for group in groups { byGroup[group].add(tally) }
        }
        return byGroup
    }

    /// The groups worth showing, in order, with the levels of a tree under their parents and the rest folded into one.
    func arranged(
        _ axis: Axis, now: [Tally], earlier: [Tally], divisor: Int, in context: ReportContext
    ) throws
        -> Partition
    {
        let isNatural = grouping.field == nil
        let largestFirst = [GroupOrder(.measure(.total), isAscending: false)]
        let order =
            !axis.order.isEmpty
            ? axis.order : isNatural ? [GroupOrder(.label, isAscending: true)] : largestFirst
        func change(_ group: Int) -> Int {
            now[group].total - earlier[group].total.roundedDivided(by: divisor)
        }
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
                let first = keys[groups[left]]
                let second = keys[groups[right]]
                for (rule, figures) in zip(order, figures) {
                    if rule.key == .label, (first == .missing) != (second == .missing) {
                        return second == .missing
                    }
                    if rule.key == .label, !isNatural {
                        let (first, second) = rule.isAscending ? (first, second) : (second, first)
                        return context.sorter.precedes(first.sortValue, second.sortValue)
                    }
                    if figures[left] != figures[right] {
                        return (figures[left] < figures[right]) == rule.isAscending
                    }
                }
                return isNatural ? left < right : first.sortValue.precedes(second.sortValue)
            }
            .map { groups[$0] }
        }

        let shown = keys.indices.filter {
            now[$0].count > 0 || earlier[$0].count > 0
                || (isNatural && axis.keepsEmpty != nil && keys[$0] != .missing)
        }
        var roots = shown.filter { parents[$0] == nil }
        var folded: Set<Int> = []
        if let top = axis.top, roots.count > top {
            let ranked = sorted(roots, by: order[0].key == .label ? largestFirst : order)
            roots = ranked[..<top].sorted()
            folded = Set(ranked[top...])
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
        result.parents =
            kept.map { parents[$0].flatMap { positions[$0] } } + (folded.isEmpty ? [] : [nil])
        result.members = members.map {
            $0.compactMap { positions[$0] }
                + ($0.contains(where: folded.contains) ? [kept.count] : [])
        }
        return result
    }
}

extension GroupKey {
    fileprivate var sortValue: Value {
        if case .value(let value) = self { value } else { path.map(Value.text) ?? .null }
    }
}
