import Ledger
import Query

/// Rows to be shown one by one, in an order and perhaps up to a limit.
package struct RowListing: Sendable {
    /// A run of rows, perhaps under a heading.
    package struct Section: Equatable, Sendable {
        /// Nil in a list that has no headings.
        package let key: GroupKey?
        /// Those to show, in order.
        package let rows: [Row]
        /// What its subtotals count, also where only the first rows are shown.
        package let allRows: [Row]
    }

    /// In ledger order, since a long list is seldom sorted to its end.
    package let rows: [Row]
    package let order: [SortKey]
    package let total: Int
    /// How many rows there were, if the limit left some out.
    package let limitedFrom: Int?
    private let context: ReportContext

    /// `all` is in ledger order.
    package init(_ all: [Row], order: [SortKey], limit: Int?, in context: ReportContext) {
        var selection = Selection()
        selection.sort = order
        selection.limit = limit
        rows = selection.limited(all, in: context)
        total = context.ledger.total(of: rows)
        limitedFrom = rows.count < all.count ? all.count : nil
        self.order = order
        self.context = context
    }

    /// Whether each month's rows are together and complete. A month that a limit has cut short
    /// would get a subtotal that is not the month's.
    package var runsByWholeMonths: Bool { order.first?.field == .date && limitedFrom == nil }

    /// Whether any row has something in a field of text, a list or a flag. False counts as nothing.
    package func uses(_ field: Field) -> Bool {
        let column = context.ledger.coded(field)
        guard !column.strings.textCodes.isEmpty else { return false }
        let isFlag = context.ledger[field].type == .boolean
        let no = Array("false".utf8)
        return rows.contains { row in
            let code = column.codes[row]
            return !column.strings.isBlank(code)
                && !(isFlag && column.strings.string(code, equals: no))
        }
    }

    /// Whether any row's merchant differs from its name.
    package var hasCleanedNames: Bool {
        let ledger = context.ledger
        let names = ledger.coded(.name)
        let merchants = ledger.coded(ledger.payeeField)
        return !names.isSame(as: merchants)
            && rows.contains { !names.hasSameText(as: merchants, at: $0) }
    }

    /// The first `count` rows in order: a section for each month, or else a single one.
    package func sections(ofFirst count: Int, byMonth: Bool) -> [Section] {
        var rest = context.sorter.sorted(rows, by: order, limit: count)[...]
        guard byMonth else {
            return rest.isEmpty ? [] : [Section(key: nil, rows: Array(rest), allRows: rows)]
        }

        let ledger = context.ledger
        var sections: [Section] = []
        while let first = rest.first {
            let day = ledger.days[first]
            let isDated = day != .undated
            let month =
                isDated
                ? context.calendar.period(.month, containing: day) : Period(first: day, last: day)
            let days = month.days ?? day...day
            let shown = rest.prefix { days.contains(ledger.days[$0]) }
            let key: GroupKey =
                isDated
                ? .time(.month, context.calendar.index(of: .month, containing: day)) : .missing
            sections.append(
                Section(key: key, rows: Array(shown), allRows: ledger.narrow(rows, to: month)))
            rest = rest.dropFirst(shown.count)
        }
        return sections
    }

    /// Every row in order, in a section for each group. Time runs as the rows do, and other groups go by
    /// their labels. Throws if there are too many.
    package func sections(by axis: Axis) throws -> [Section] {
        let isNewestFirst = order.first?.field == .date && order.first?.isAscending == false
        var axis = axis
        axis.order = [
            GroupOrder(.label, isAscending: !(axis.grouping.unit != nil && isNewestFirst))
        ]
        let groups = try Breakdown(rows, by: axis, in: context).groups
        return zip(groups.keys, groups.split(rows)).map { key, rows in
            Section(key: key, rows: context.sorter.sorted(rows, by: order), allRows: rows)
        }
    }
}

extension [RowListing.Section] {
    /// Cut off after `count` rows.
    package func showingFirst(_ count: Int) -> Self {
        var left = count
        return compactMap { section in
            guard left > 0 else { return nil }
            defer { left -= section.rows.count }
            return Element(
                key: section.key, rows: [Row](section.rows.prefix(left)), allRows: section.allRows)
        }
    }
}
