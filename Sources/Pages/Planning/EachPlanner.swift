import Ledger
import Query
import Reports
import Support

/// Plans the pages of a file that has `each`: one for each group that has rows, and a list of them.
struct EachPlanner {
    private struct Group {
        let key: GroupKey
        let rows: [Row]
    }

    private static let barsOnList = 12

    private let each: SourceText
    private let grouping: Grouping
    private let selection: Selection
    private let planner: PagePlanner

    private var definition: PageDefinition { planner.definition }
    private var context: ReportContext { planner.context }

    /// Such pages are about what accounts hold, so one without rows has a page too.
    private var isAboutAccounts: Bool {
        grouping == .field(.account) && definition.showsBalances && !context.accounts.isEmpty
    }

    init(_ each: SourceText, of selection: Selection, planner: PagePlanner) throws {
        self.each = each
        self.selection = selection
        self.planner = planner
        grouping = try Grouping(each, in: planner.scope.ledger)
    }

    /// The list page comes first.
    func pages() throws -> [PagePlan] {
        // The limit holds for each group's page, and not for the list.
        var whole = selection
        whole.limit = nil
        whole.hasFixedRows = false
        let rows = try whole.rows(in: context)
        let groups = try groups(of: rows)
        if definition.opensLatest { return try pagesOpeningAtLatest(groups) }
        if groups.isEmpty { try checkBlocksWithoutRows() }

        let paths = try planner.namer.paths(
            for: groups.map(\.key), by: grouping, in: definition.name, calendar: context.calendar)
        let relatives = zip(groups, paths).map { group, path in
            PagePlan.Relative(key: group.key, path: path)
        }
        let positions = positions(of: relatives)
        let widerRows = rowsOfEveryKindAndPeriod()
        let generated = try groups.indices.map { index in
            var page = try page(for: groups[index], at: paths[index], widerRows: widerRows)
            page.position = positions[index]
            return page
        }
        let list = try listPage(of: relatives, selection: whole, rows: rows)
        let isEmpty =
            definition.isBuiltIn && definition.showsBalances ? !isAboutAccounts : rows.isEmpty
        return definition.skipsEmpty && isEmpty ? [] : [list] + generated
    }

    /// The file's own page is that of the latest unit that has begun. With `skipEmpty`, the pages go
    /// back as far as they have something to show.
    private func pagesOpeningAtLatest(_ all: [Group]) throws -> [PagePlan] {
        guard let unit = grouping.unit else { return [] }
        let current = context.calendar.index(of: unit, containing: context.today)
        var groups = all.filter {
            if case .time(_, let index) = $0.key { index <= current } else { false }
        }
        if groups.isEmpty { groups = [Group(key: .time(unit, current), rows: [])] }
        var paths = try planner.namer.paths(
            for: groups.map(\.key), by: grouping, in: definition.name, calendar: context.calendar)
        paths[paths.count - 1] = definition.path

        var pages: [(page: PagePlan, key: GroupKey)] = []
        for (group, path) in zip(groups, paths).reversed() {
            let page = try page(for: group, at: path, widerRows: nil)
            guard try !definition.skipsEmpty || page.hasSomethingToShow() else { break }
            pages.append((page, group.key))
            guard planner.mayStepBack else { break }
        }
        let positions = positions(
            of: pages.reversed().map { PagePlan.Relative(key: $0.key, path: $0.page.path) })
        return zip(pages, positions.reversed()).map { planned, position in
            var page = planned.page
            page.position = position
            return page
        }
    }

    /// In the order of the previous and next links. A category's page holds the levels below it.
    private func groups(of rows: [Row]) throws -> [Group] {
        let partition = Partition(rows, by: grouping, in: context)
        let allKeys = Set(partition.keys)
        var groups: [Group] = []
        for (key, rows) in zip(partition.keys, partition.split(rows)) where !rows.isEmpty {
            if key == .missing, grouping.unit != nil { continue }
            if case .value(.text(let path)) = key, allKeys.contains(.branch(path)) { continue }
            groups.append(Group(key: key, rows: rows))
        }
        if isAboutAccounts {
            let keys = Set(context.accounts.compactMap(\.name).map { GroupKey.value(.text($0)) })
            groups = groups.filter { $0.key != .missing }
            groups += keys.subtracting(groups.map(\.key)).map { Group(key: $0, rows: []) }
        }
        guard groups.count < Limits.pages else {
            let limit = Limits.pages.withSeparators
            throw Diagnostic(
                "this makes \(groups.count.counted("page")), and the limit is \(limit)",
                at: each.span, hint: "narrow it with a predicate or a period")
        }
        guard grouping.field != nil else { return groups }
        return groups.sorted { left, right in
            let first = value(of: left.key)
            let second = value(of: right.key)
            return first != .null && (second == .null || context.sorter.precedes(first, second))
        }
    }

    private func page(
        for group: Group, at path: String, widerRows: [GroupKey: [Row]]?
    ) throws -> PagePlan {
        var own = selection
        if case .time(let unit, let index) = group.key {
            own.period = context.calendar.period(unit, index...index).clipped(to: selection.period)
        } else if let widerRows {
            let inGroup = Filter(among: widerRows[Self.identity(group.key)] ?? [])
            own.filter = Filter(all: [own.filter, inGroup])
        }
        var planner = planner
        if grouping == .field(.account) {
            planner.context.accountName = value(of: group.key).stored ?? ""
        }
        return try planner.page(
            at: path, selection: own, rows: own.limited(group.rows, in: context),
            in: scope(value: value(of: group.key)), of: .group(group.key, grouping))
    }

    /// Each group's rows in the whole ledger. Nil unless a block reaches beyond its page's rows.
    private func rowsOfEveryKindAndPeriod() -> [GroupKey: [Row]]? {
        // Whether an account's lapse bears on a page depends on that page's earlier rows.
        let looksBeyond =
            definition.looksBeyondOwnRows || !context.lapses.isEmpty
        guard grouping.unit == nil, looksBeyond else {
            return nil
        }
        let rows = context.ledger.rows(of: nil)
        let partition = Partition(rows, by: grouping, in: context)
        let pairs = zip(partition.keys.map(Self.identity), partition.split(rows))
        // A branch holds all the rows of the leaf that shares its identity.
        return Dictionary(pairs) { first, second in first.count > second.count ? first : second }
    }

    /// Whether a category is a branch depends on which rows were grouped, so both forms get one
    /// key.
    private static func identity(_ key: GroupKey) -> GroupKey {
        key.path.map(GroupKey.branch) ?? key
    }

    /// What `$value` stands for on a group's page.
    private func value(of key: GroupKey) -> Value {
        switch key {
        case .value(let value): value
        case .missing: .null
        case .time(let unit, let index): .day(context.calendar.start(of: unit, index))
        case .weekday, .monthOfYear, .branch, .other:
            .text(key.text(for: grouping, calendar: context.calendar))
        }
    }

    private func scope(value: Value) -> Scope {
        var scope = planner.scope
        scope.variables["value"] = .typed(value)
        return scope
    }

    private func positions(of relatives: [PagePlan.Relative]) -> [PagePlan.Position] {
        var byCategory: [String: PagePlan.Relative] = [:]
        var childrenOfCategory: [String: [PagePlan.Relative]] = [:]
        for relative in relatives {
            guard let category = relative.key.path else { continue }
            byCategory[category] = relative
            if let parent = categories(above: relative.key).last {
                childrenOfCategory[parent, default: []].append(relative)
            }
        }
        return relatives.enumerated().map { index, relative in
            PagePlan.Position(
                grouping: grouping, key: relative.key, listPath: definition.path,
                previous: relatives[..<index].last, next: relatives[(index + 1)...].first,
                ancestors: categories(above: relative.key).compactMap { byCategory[$0] },
                children: relative.key.path.flatMap { childrenOfCategory[$0] } ?? [])
        }
    }

    private func categories(above key: GroupKey) -> [String] {
        guard grouping == .field(.category), let category = key.path else { return [] }
        return CategoryPath.lineage(category).dropLast()
    }

    private func listPage(
        of relatives: [PagePlan.Relative], selection: Selection, rows: [Row]
    ) throws -> PagePlan {
        var list = try planner.page(
            at: definition.path, selection: selection, rows: rows, in: planner.scope,
            showing: listBlocks)
        var paths: [GroupKey: String] = [:]
        for relative in relatives { paths[relative.key] = relative.path }
        list.listed = GroupPages(
            grouping: grouping, kind: selection.kind, calendar: context.calendar, paths: paths)
        return list
    }

    /// A summary, a chart and a table. Time is listed newest first, and other groups largest first.
    /// A list of accounts has the file's own blocks of balances instead.
    private var listBlocks: [BlockDefinition] {
        if isAboutAccounts { return definition.blocks.filter(\.block.showsBalances) }
        func named(_ measures: [Measure]) -> [SourceText] {
            measures.map { SourceText($0.rawValue, at: each.span) }
        }
        var chart = ChartBlock(axes: AxisOptions(by: each))
        var table = TableBlock(axes: AxisOptions(by: each))
        if grouping.unit != nil {
            table.measures = named([.total, .count, .average])
            table.sort = [
                WrittenSortKey(name: SourceText("date", at: each.span), isAscending: false)
            ]
        } else {
            table.measures = named([.total, .count, .share])
            chart.axes.top = Self.barsOnList
            chart.axes.depth = grouping == .field(.category) ? 1 : nil
        }
        let tableTitle = SourceText(planner.words["inFigures"], at: each.span)
        return [
            BlockDefinition(SummaryBlock(), at: each.span), BlockDefinition(chart, at: each.span),
            BlockDefinition(table, title: tableTitle, at: each.span),
        ]
    }

    /// A fault in a block must not wait for the first row to show.
    private func checkBlocksWithoutRows() throws {
        var own = selection
        if let unit = grouping.unit {
            own.period = context.calendar.period(unit, containing: context.today)
        }
        _ = try planner.page(at: definition.path, selection: own, rows: [], in: scope(value: .null))
    }
}
