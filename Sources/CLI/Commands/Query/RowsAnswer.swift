import Ledger

/// A line for each row, with every field of the ledger.
struct RowsAnswer: QueryAnswer {
    private struct FieldColumn {
        let field: Field
        let values: Column
        /// Set for a money field.
        let minorUnits: [Int]?
    }

    let subject = "rows"
    let total: Int?
    let fieldTotals: [(name: String, total: Int)]
    let columnNames: [String]
    let briefColumnNames: [String]
    private let rows: [Row]
    private let ledger: Ledger
    private let columns: [FieldColumn]

    init(_ rows: [Row], isOneKind: Bool, in ledger: Ledger) {
        var briefFields: [Field] = [.id, .date, .amount] + ledger.moneyFields + [.name, .category]
        if !isOneKind { briefFields.append(.kind) }
        self.rows = rows
        self.ledger = ledger
        total = isOneKind ? ledger.total(of: rows) : nil
        fieldTotals = isOneKind ? ledger.moneyTotals(of: rows) : []
        columnNames = ledger.fields.map(\.name)
        briefColumnNames = briefFields.map(\.name)
        columns = ledger.fields.map { field in
            let isMoney = ledger.moneyFields.contains(field)
            return FieldColumn(
                field: field, values: ledger[field],
                minorUnits: isMoney ? ledger.minorUnits(of: field) : nil)
        }
    }

    var currency: Currency { ledger.currency }
    var rowCount: Int { rows.count }
    var lineCount: Int { rows.count }

    func cells(ofLine line: Int) -> [QueryCell] {
        let row = rows[line]
        return columns.map { cell(of: row, in: $0) }
    }

    /// Money has the decimals of its own currency.
    private func cell(of row: Row, in column: FieldColumn) -> QueryCell {
        if column.field == .originalAmount, let paid = ledger.foreignAmount(of: row) {
            return .decimal(paid.currency.text(paid.minorUnits))
        }
        if column.field == .amount || column.field == .originalAmount {
            return .decimal(currency.text(ledger.amounts[row]))
        }
        let value = column.values[row]
        if let units = column.minorUnits, value != .null {
            return .decimal(currency.text(units[row]))
        }
        return QueryCell(value, of: column.values.type)
    }
}
