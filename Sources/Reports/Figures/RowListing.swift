import Ledger
import Query

/// Rows to be shown one by one, in an order and perhaps up to a limit.
package struct RowListing: Sendable {
    package struct Month: Equatable, Sendable {
        /// Nil for the rows that have no date.
        package let start: Day?
        /// Of all the month's rows, also where only the first of them are shown.
        package let subtotal: Int
    }

    /// A run of rows, under the heading of their month if they are listed by month.
    package struct Section: Equatable, Sendable {
        package let month: Month?
        package let rows: [Row]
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
        return rows.contains { !names.hasSameText(as: merchants, at: $0) }
    }

    /// The first `count` rows in order: a section for each month, or else a single one.
    package func sections(ofFirst count: Int, byMonth: Bool) -> [Section] {
        var rest = context.sorter.sorted(rows, by: order, limit: count)[...]
        guard byMonth else { return rest.isEmpty ? [] : [Section(month: nil, rows: Array(rest))] }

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
            let heading = Month(
                start: isDated ? month.first : nil,
                subtotal: ledger.total(of: ledger.narrow(rows, to: month)))
            sections.append(Section(month: heading, rows: Array(shown)))
            rest = rest.dropFirst(shown.count)
        }
        return sections
    }
}
