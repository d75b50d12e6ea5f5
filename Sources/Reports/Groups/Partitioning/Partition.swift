import Ledger

/// Rows sorted into groups.
///
/// Each row has a code, and each code belongs to one group, or to several if they overlap, as a
/// category's levels and tags do. So the rows are passed over once, to tally the codes, and all
/// later work is on codes and groups, which are few. A group is known by its position in `keys`.
package struct Partition: Sendable {
    package let grouping: Grouping
    package let keys: [GroupKey]
    /// The group above each one in the category tree.
    package let parents: [Int?]
    /// One for each row that was grouped, in the order in which they were given.
    package let codes: [Code]
    /// The groups of each code.
    package let members: [[Int]]
    /// For time, the days of each code but the first, which is that of the undated rows.
    package let codeDays: [ClosedRange<Day>]

    /// The rows of each group, given those that were grouped.
    package func split(_ rows: [Row]) -> [[Row]] {
        var groups = [[Row]](repeating: [], count: keys.count)
        var sizes = [Int](repeating: 0, count: keys.count)
        var sizesByCode = [Int](repeating: 0, count: members.count)
        for code in codes { sizesByCode[code] += 1 }
        for (size, own) in zip(sizesByCode, members) {
            for group in own { sizes[group] += size }
        }
        for group in groups.indices { groups[group].reserveCapacity(sizes[group]) }

        var start = 0
        while start < rows.count {
            // By time, thousands of rows in a run have one code.
            var end = start + 1
            while end < rows.count, codes[end] == codes[start] { end += 1 }
            for group in members[codes[start]] {
                if end == start + 1 {
                    groups[group].append(rows[start])
                } else {
                    groups[group] += rows[start..<end]
                }
            }
            start = end
        }
        return groups
    }

    /// How many groups lie above this one.
    package func level(of group: Int) -> Int {
        guard let parent = parents[group] else { return 0 }
        return level(of: parent) + 1
    }

    /// The tally of each code over `rows`, whose codes start at `offset`. Empty without rows.
    func codeTallies(of rows: [Row], offset: Int = 0, in ledger: Ledger) -> [Tally] {
        guard !rows.isEmpty else { return [] }
        var byCode = [Tally](repeating: Tally(), count: members.count)
        let (amounts, blanks) = (ledger.amounts, ledger.blankAmounts)
        byCode.withUnsafeMutableBufferPointer { byCode in
            for (row, code) in zip(rows, codes[offset...]) {
                byCode[Int(code)].add(row, amounts: amounts, blanks: blanks)
            }
        }
        return byCode
    }

    /// The tally of each group, from those of the codes.
    func groupTallies(from byCode: [Tally]) -> [Tally] {
        var byGroup = [Tally](repeating: Tally(), count: keys.count)
        for (tally, groups) in zip(byCode, members) {
            for group in groups { byGroup[group].add(tally) }
        }
        return byGroup
    }

    /// The same rows in the `kept` groups alone, in that order, and then in one group that stands
    /// for all of `folded`, if there are any.
    func keeping(_ kept: [Int], folding folded: [Int]) -> Partition {
        var newPositions = [Int?](repeating: nil, count: keys.count)
        for (position, group) in kept.enumerated() { newPositions[group] = position }

        var newKeys = kept.map { keys[$0] }
        var newParents = kept.map { group in parents[group].flatMap { newPositions[$0] } }
        let otherGroup = kept.count
        if !folded.isEmpty {
            newKeys.append(.other)
            newParents.append(nil)
        }
        for group in folded { newPositions[group] = otherGroup }
        let onlyOther = [otherGroup]
        let newMembers = members.map { groups in
            // Most codes may end here, and share one array.
            if groups.count == 1, newPositions[groups[0]] == otherGroup { return onlyOther }
            let newGroups = groups.compactMap { newPositions[$0] }
            return newGroups.filter { $0 != otherGroup }
                + (newGroups.contains(otherGroup) ? onlyOther : [])
        }
        return Partition(
            grouping: grouping, keys: newKeys, parents: newParents, codes: codes,
            members: newMembers, codeDays: codeDays)
    }
}

extension Partition {
    /// Groups `rows`, which are in ledger order, with a group for every level of a category.
    package init(_ rows: [Row], by grouping: Grouping, in context: ReportContext) {
        var axis = Axis(grouping)
        axis.isTree = true
        self.init(ComparedRows(current: rows), by: axis, in: context)
    }

    /// Groups the current rows and then the earlier ones, with every group that either has.
    init(_ rows: ComparedRows, by axis: Axis, in context: ReportContext) {
        switch axis.grouping {
        case .time(let unit):
            let grouper = TimeGrouper(
                unit: unit, calendar: context.calendar, ledger: context.ledger)
            self = grouper.partition(rows, covering: axis.keepsEmpty ?? rows.comparedDays)
        case .weekday:
            let grouper = WeekdayGrouper(calendar: context.calendar, ledger: context.ledger)
            self = grouper.partition(rows.all)
        case .monthOfYear:
            self = MonthOfYearGrouper(yearStart: context.calendar.yearStart).partition(
                rows.all, in: context.ledger)
        case .field(let field):
            var grouper = FieldGrouper(field: field, on: axis)
            self = grouper.partition(rows, in: context.ledger)
        }
    }
}
