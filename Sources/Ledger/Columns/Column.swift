/// One field's values for every row.
package enum Column: Sendable {
    /// A row with no date holds `Day.undated`.
    case days([Day])
    /// Numbers as whole units of one decimal place: 450 at a scale of 2 is 4.50.
    case scaled([Int], scale: Int)
    /// Values of any type, each kept as its `Value.stored` text.
    case coded(CodedColumn, FieldType)

    package var type: FieldType {
        switch self {
        case .days: .date
        case .scaled: .number
        case .coded(_, let type): type
        }
    }

    /// One row's value. This makes a `Value` each time, so row loops read the arrays instead.
    package subscript(row: Row) -> Value {
        switch self {
        case .days(let days): days[row] == .undated ? .null : .day(days[row])
        case .scaled(let units, let scale):
            .number(Fraction(DecimalNumber(units: units[row], scale: scale)))
        case .coded(let column, let type): Value(stored: column[row], as: type)
        }
    }

    /// The given rows alone, in that order. Values that only other rows held are gone.
    package func keeping(_ rows: [Row]) -> Column {
        switch self {
        case .days(let days): .days(rows.map { days[$0] })
        case .scaled(let units, let scale): .scaled(rows.map { units[$0] }, scale: scale)
        case .coded(let column, let type): .coded(column.keeping(rows), type)
        }
    }

    /// The given rows' values as codes, whichever way the column keeps them.
    package func coded(_ rows: [Row]) -> CodedColumn {
        if case .coded(let column, _) = self { return column.keeping(rows) }
        return CodedColumn(rows.lazy.map { row in self[row].stored })
    }
}
