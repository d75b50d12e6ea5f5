import Ledger
import Support

/// Reads a table's own columns as the settings' `fields` say, in the way that its amounts and dates
/// are read: `1.234,50` is money, and `03/04/25` a day.
struct DeclaredColumns {
    /// By `Field.key`.
    let formats: [String: FieldFormat]
    let policy: ReadingPolicy
    /// The settings' `source`, which answers what a column leaves open.
    let stated: ReadingOptions
    /// How the table's own amounts and dates were read.
    let tableMark: AmountColumn.Mark?
    let dateStyle: ReadingOptions.DateStyle?
    /// What each row was charged in. Nil if none says.
    let rowCurrencies: CodedColumn?
    /// Whether a column of whole numbers is in minor units, as the table's amounts are.
    let countsMinorUnits: Bool

    /// Nil for a column of no stated format. Money is in major units of its row's currency, unless
    /// `isInMinorUnits`. Throws `UnreadableCells` or an `Ambiguity`.
    func read(_ extra: RawTable.ExtraColumn, isTimeStamp: Bool) throws -> Column? {
        guard let format = formats[Field.key(extra.field.name)] else { return nil }
        let column = extra.column
        let texts: CodedColumn
        switch format {
        case .date where isTimeStamp: return nil
        case .money, .number: texts = try numbers(in: column)
        case .percent: texts = try fractions(in: column)
        case .date: texts = try days(in: column)
        case .flag: texts = try CellWords.flags(in: column)
        case .text, .file: texts = column.texts
        }
        return .coded(texts, format.type)
    }

    func isMoney(_ field: Field) -> Bool { formats[Field.key(field.name)] == .money }

    func isInMinorUnits(_ column: RawColumn) -> Bool {
        column.isNamedAsMinorUnits
            || countsMinorUnits && column.texts.strings.texts.allSatisfy { Int($0) != nil }
    }

    private func numbers(in column: RawColumn) throws -> CodedColumn {
        let amounts = try AmountColumn(
            column, mark: AmountColumn.provenMark(in: column) ?? stated.decimal ?? tableMark,
            currency: policy.currency)
        let foreignRows = (0..<column.count).filter { row in
            guard let own = amounts.currencies?[Row(row)],
                let charged = rowCurrencies?[Row(row)] ?? policy.currency?.code
            else { return false }
            return own != charged
        }
        try UnreadableCells.check(foreignRows, of: column, expected: "in its row's currency")
        return CodedColumn(amounts.numbers.lazy.map { $0?.shortest.text })
    }

    /// A cell with a percent sign is in hundredths.
    private func fractions(in column: RawColumn) throws -> CodedColumn {
        let signed = column.texts.mapValues {
            DecimalNumber(percent: ($0 ?? "").trimmed)?.shortest.text
        }
        guard !signed.strings.textCodes.isEmpty else { return try numbers(in: column) }
        let others = try numbers(
            in: column.replacingTexts { row, text in signed[Row(row)] == nil ? text : nil })
        return CodedColumn((0..<Row(column.count)).lazy.map { signed[$0] ?? others[$0] })
    }

    private func days(in column: RawColumn) throws -> CodedColumn {
        let reader = DateReader(today: policy.today, zone: policy.zone)
        let dates: DateReader.Dates
        do {
            dates = try reader.read(column, style: nil)
        } catch let ambiguity as Ambiguity {
            let answers = ambiguity.readings.map(\.value)
            let known = [stated.dates, dateStyle].compactMap(\.self)
            guard let style = known.first(where: { answers.contains($0.rawValue) }) else {
                throw ambiguity
            }
            dates = try reader.read(column, style: style)
        }
        return CodedColumn(dates.times.lazy.map { $0.day == .undated ? nil : $0.day.iso })
    }
}

extension RawColumn {
    var isNamedAsMinorUnits: Bool { ["cents", "minor"].contains(where: Field.key(name).hasSuffix) }
}
