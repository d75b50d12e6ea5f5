import Ledger
import Query
import Reports
import Support

extension PagePlanner {
    /// The list page, then a page per group that has rows.
    func pages(for grouping: Grouping, of selection: Selection, at span: SourceSpan) throws
        -> [PagePlan]
    {
        var whole = selection
        whole.limit = nil
        let rows = try whole.rows(in: context)
        let groups = groups(of: rows, by: grouping)
        guard groups.count < Limits.pages else {
            throw Diagnostic(
                "this makes \(groups.count.counted("page")), and the limit is \(Limits.pages.withSeparators)",
                at: span,
                hint: "narrow it with a predicate or a period")
        }
        let paths = try namer.paths(
            for: groups.map(\.key), by: grouping, in: definition.name, calendar: context.calendar)
        let relatives = zip(groups, paths).map { PagePlan.Relative(key: $0.key, path: $1) }
        let narrowings = narrowings(by: grouping)
        if groups.isEmpty { try checkBlocksWithoutRows(of: selection, by: grouping) }

        var pages = try zip(groups, paths).map { group, path in
            var (own, scope) = (selection, scope)
            if case .time(let unit, let index) = group.key {
                own.period = context.calendar.period(unit, index...index).clipped(
                    to: selection.period)
            } else if let narrowings {
                own.filter = Filter(all: [
                    own.filter, Filter(among: narrowings[Self.identity(group.key)] ?? []),
                ])
            }
            scope.variables["value"] = .typed(value(of: group.key, by: grouping))
            return try page(
                at: path, selection: own, rows: own.limited(group.rows, in: context), in: scope)
        }
        for (index, position) in positions(of: relatives, by: grouping).enumerated() {
            pages[index].position = position
        }

        var list = try page(
            at: path, selection: whole, rows: rows, in: scope,
            showing: listBlocks(by: grouping).map { .block($0) })
        let known = Dictionary(relatives.map { ($0.key, $0.path) }) { $1 }
        list.listed = GroupPages(
            grouping: grouping, kind: selection.kind, calendar: context.calendar, paths: known)
        return definition.skipsEmpty && rows.isEmpty ? [] : [list] + pages
    }

    /// In the order of the previous and next links. A category's page holds the levels below it.
    private func groups(of rows: [Row], by grouping: Grouping) -> [(key: GroupKey, rows: [Row])] {
        let partition = Partition(rows, by: grouping, in: context)
        let branches = Set(partition.keys)
        let groups = zip(partition.keys, partition.split(rows)).filter { key, rows in
            if case .value = key, let path = key.path, branches.contains(.branch(path)) {
                return false
            }
            return !rows.isEmpty && (key != .missing || grouping.unit == nil)
        }
        guard grouping.field != nil, groups.count < Limits.pages else { return groups }
        return groups.sorted { left, right in
            let first = value(of: left.0, by: grouping)
            let second = value(of: right.0, by: grouping)
            return first != .null && (second == .null || context.sorter.precedes(first, second))
        }
    }

    /// Each group's rows of every kind and period, if any block reaches beyond its page's rows.
    private func narrowings(by grouping: Grouping) -> [GroupKey: [Row]]? {
        guard grouping.unit == nil, definition.blocks.contains(where: \.looksBeyondPage) else {
            return nil
        }
        let rows = scope.ledger.rows(of: nil)
        let partition = Partition(rows, by: grouping, in: context)
        return Dictionary(zip(partition.keys.map(Self.identity), partition.split(rows))) {
            $0.count > $1.count ? $0 : $1
        }
    }

    /// Whether a category is a branch depends on which rows were grouped, so both forms get one key.
    private static func identity(_ key: GroupKey) -> GroupKey {
        key.path.map(GroupKey.branch) ?? key
    }

    private func value(of key: GroupKey, by grouping: Grouping) -> Value {
        switch key {
        case .value(let value): value
        case .missing: .null
        case .time(let unit, let index): .day(context.calendar.start(of: unit, index))
        default: .text(key.text(for: grouping, calendar: context.calendar))
        }
    }

    private func positions(of relatives: [PagePlan.Relative], by grouping: Grouping) -> [PagePlan
        .Position]
    {
        func above(_ relative: PagePlan.Relative) -> [String] {
            grouping == .field(.category)
                ? relative.key.path.map { CategoryPath.lineage($0).dropLast() } ?? [] : []
        }
        let byPath = Dictionary(
            relatives.compactMap { relative in relative.key.path.map { ($0, relative) } }
        ) { $1 }
        let families = Dictionary(grouping: relatives.indices) { above(relatives[$0]).last }
        return relatives.enumerated().map { index, relative in
            var position = PagePlan.Position(grouping: grouping, key: relative.key, listPath: path)
            position.previous = index > 0 ? relatives[index - 1] : nil
            position.next = relatives.dropFirst(index + 1).first
            position.ancestors = above(relative).compactMap { byPath[$0] }
            position.children =
                relative.key.path.flatMap { families[$0] }?.map { relatives[$0] } ?? []
            return position
        }
    }

    private func listBlocks(by grouping: Grouping) -> [BlockDefinition] {
        let name = definition.each?.text
        var chart = block(.chart, by: name)
        var table = block(.table, by: name)
        table.title = SourceText("In figures", at: table.span)
        table.measures = [.total, .count, grouping.unit == nil ? .share : .average]
        if grouping.unit != nil {
            table.sort = [
                WrittenSortKey(name: SourceText("date", at: table.span), isAscending: false)
            ]
        } else {
            chart.top = 12
            chart.depth = grouping == .field(.category) ? 1 : nil
        }
        return [block(.summary), chart, table]
    }

    /// A fault in a block must not wait for the first row to show.
    private func checkBlocksWithoutRows(of selection: Selection, by grouping: Grouping) throws {
        var (own, scope) = (selection, scope)
        if let unit = grouping.unit {
            own.period = context.calendar.period(unit, containing: context.today)
        }
        scope.variables["value"] = .typed(.null)
        _ = try page(at: path, selection: own, rows: [], in: scope)
    }
}
