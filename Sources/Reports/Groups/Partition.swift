import Ledger

/// Rows sorted into groups. Each row has a code, and each code belongs to one group, or to several if they overlap,
/// as a category's levels and tags do.
package struct Partition: Sendable {
    /// Rows in ledger order. Time groups of an earlier period are moved forward by `shift` to line up.
    struct Segment {
        let rows: [Row]
        var shift = 0
    }

    package let grouping: Grouping
    package internal(set) var keys: [GroupKey] = []
    /// The group above each one in the category tree.
    package internal(set) var parents: [Int?] = []
    /// One per row, segment after segment.
    package private(set) var codes: [Int32] = []
    /// The groups of each code.
    package internal(set) var members: [[Int]] = []
    /// For time, the days of each code but the first, which is that of the undated rows.
    package private(set) var codeDays: [ClosedRange<Day>] = []
    private var indices: [GroupKey: Int] = [:]

    /// Groups `rows`, which are in ledger order, with a group for every level of a category.
    package init(_ rows: [Row], by grouping: Grouping, in context: ReportContext) {
        self.init(
            [Segment(rows: rows)], by: grouping, depth: nil, isTree: true, span: nil, in: context)
    }

    /// Time groups cover `span` as well as the rows.
    init(
        _ segments: [Segment], by grouping: Grouping, depth: Int?, isTree: Bool,
        span: ClosedRange<Day>?,
        in context: ReportContext
    ) {
        self.grouping = grouping
        switch grouping {
        case .time(let unit): groupByTime(segments, unit: unit, span: span, in: context)
        case .weekday:
            let first = context.calendar.weekStart.index
            members =
                (0..<7).map { [group(.weekday(Weekday.allCases[($0 + first) % 7]))] } + [
                    [group(.missing)]
                ]
            codes = segments.flatMap(\.rows).map { row in
                let day = context.ledger.days[row]
                return day == .undated ? 7 : Int32((Int(day.number) + 3 - first).modulo(7))
            }
        case .field(let field):
            let column = context.ledger[field]
            let coded = column.coded(
                segments.count == 1 ? segments[0].rows : segments.flatMap(\.rows))
            codes = coded.codes
            let values = coded.strings.map { Value(stored: $0, as: column.type) }
            if field == .category {
                groupCategories(values, depth: depth, isTree: isTree)
            } else {
                members = values.map { value in
                    guard case .list(let items) = value, !items.isEmpty else {
                        return [group(key(for: value))]
                    }
                    return Set(items.map { group(key(for: $0)) }).sorted()
                }
            }
        }
        indices = [:]
    }

    /// The rows of each group, given those that were grouped.
    package func split(_ rows: [Row]) -> [[Row]] {
        var groups = [[Row]](repeating: [], count: keys.count)
        for (row, code) in zip(rows, codes) {
            for group in members[code] { groups[group].append(row) }
        }
        return groups
    }

    package func level(of group: Int) -> Int { parents[group].map { level(of: $0) + 1 } ?? 0 }

    private func key(for value: Value) -> GroupKey {
        let text = value.stored ?? ""
        return text.isEmpty || text == grouping.placeholder ? .missing : .value(value)
    }

    private mutating func group(_ key: GroupKey, parent: Int? = nil) -> Int {
        if let index = indices[key] { return index }
        indices[key] = keys.count
        keys.append(key)
        parents.append(parent)
        return keys.count - 1
    }

    /// In a tree, a category that has levels below it is a branch, and rows of its own are a leaf under that.
    private mutating func groupCategories(_ values: [Value], depth: Int?, isTree: Bool) {
        let lineages = values.map {
            key(for: $0).path.map { CategoryPath.lineage($0, depth: depth) } ?? []
        }
        let branches = isTree ? Set(lineages.flatMap { $0.dropLast() }) : []
        members = lineages.map { lineage in
            guard let leaf = lineage.last else { return [group(.missing)] }
            var groups: [Int] = []
            for path in lineage where branches.contains(path) {
                groups.append(group(.branch(path), parent: groups.last))
            }
            return groups + [group(.value(.text(leaf)), parent: groups.last)]
        }
    }

    private mutating func groupByTime(
        _ segments: [Segment], unit: TimeUnit, span: ClosedRange<Day>?, in context: ReportContext
    ) {
        let (ledger, calendar) = (context.ledger, context.calendar)
        let ends = [span, ledger.span(of: segments[0].rows)].compactMap(\.self)
        let days = Period(first: ends.map(\.lowerBound).min(), last: ends.map(\.upperBound).max())
            .days
        let range = days.map { calendar.indices(of: unit, covering: $0) }
        let numbers = range.map(Array.init) ?? []
        keys = numbers.map { .time(unit, $0) } + [.missing]
        parents = keys.map { _ in nil }
        members = [[numbers.count]] + numbers.indices.map { [$0] }
        codeDays = numbers.compactMap { calendar.period(unit, $0...$0).days }
        for segment in segments {
            var (code, end): (Int32, Day) = (0, .undated)
            codes += segment.rows.map { row in
                let day = ledger.days[row]
                if day > end, let range {
                    let index = calendar.index(of: unit, containing: day)
                    end = calendar.start(of: unit, index + 1) - 1
                    // The 31st of an earlier month counts on the last day of a shorter one.
                    code = Int32(
                        min(max(index + segment.shift, range.lowerBound), range.upperBound)
                            - range.lowerBound + 1)
                }
                return code
            }
        }
    }
}
