import Ledger
import Reports

/// The result of a query as a table of values, whatever format it is then printed in.
struct QueryAnswer {
    enum Cell {
        case text(String?)
        /// A decimal, which JSON carries as text so that no reader rounds it.
        case decimal(String?)
        case count(Int)
        case flag(Bool?)
        case list([String])
    }

    let currency: Currency
    let rowCount: Int
    /// Nil where kinds are mixed, since adding income to spending means nothing.
    let total: String?
    /// `rows` or `groups`.
    let subject: String
    let names: [String]
    /// The columns that a terminal has room for.
    let briefNames: [String]
    let lineCount: Int
    let line: (Int) -> [Cell]

    init(rows: [Row], isOneKind: Bool, in ledger: Ledger) {
        currency = ledger.currency
        rowCount = rows.count
        subject = "rows"
        lineCount = rows.count
        total = isOneKind ? ledger.currency.text(ledger.total(of: rows)) : nil
        names = ledger.fields.map(\.name)
        briefNames = ([.id, .date, .amount, .name, .category] + (isOneKind ? [] : [Field.kind]))
            .map(\.name)
        let columns = ledger.fields.map { (field: $0, column: ledger[$0]) }
        line = { index in
            columns.map {
                Self.cell(
                    $0.field, $0.column[rows[index]], at: rows[index], type: $0.column.type,
                    in: ledger)
            }
        }
    }

    init(groups breakdown: Breakdown, isOneKind: Bool, in context: ReportContext) {
        let groups = breakdown.groups
        let currency = context.ledger.currency
        self.currency = currency
        rowCount = breakdown.total.count
        subject = "groups"
        lineCount = groups.keys.count
        total = isOneKind ? currency.text(breakdown.total.total) : nil
        names = ["key", "count", "total"]
        briefNames = ["key", "count", "total"]
        let hasTotals = isOneKind || groups.grouping == .field(.kind)
        line = { index in
            let tally = breakdown.tallies[index]
            let key = groups.keys[index].text(for: groups.grouping, calendar: context.calendar)
            return [
                .text(key), .count(tally.count),
                .decimal(hasTotals ? currency.text(tally.total) : nil),
            ]
        }
    }

    private static func cell(
        _ field: Field, _ value: Value, at row: Row, type: FieldType, in ledger: Ledger
    ) -> Cell {
        if field == .originalAmount, let paid = ledger.foreignAmount(of: row) {
            return .decimal(paid.currency.text(paid.minorUnits))
        }
        if field == .amount || field == .originalAmount {
            return .decimal(ledger.currency.text(ledger.amounts[row]))
        }
        switch (type, value) {
        case (_, .list(let items)): return .list(items.compactMap(\.stored))
        case (.boolean, _): return .flag(value == .null ? nil : value == .flag(true))
        case (.number, _): return .decimal(value.stored)
        default: return .text(value.stored)
        }
    }
}
