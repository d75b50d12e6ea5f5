import Support

/// All rows as columns, oldest first, with the undated ones at the start. A period is therefore a
/// run of rows, which a binary search finds.
///
/// A list of rows is "in ledger order" when its numbers rise. A ledger never changes: `keeping`,
/// `replacing` and `hiding` make new ones.
///
/// It is a class because every report and cell refers to it, and copying its parts took long.
package final class Ledger: Sendable {
    /// What a ledger knows of its fields beside their values.
    private struct Schema {
        let extraFields: [Field]
        var derivedFields: [Field]
        var addedFields: [Field] = []
        var styles: [Field: FieldStyle] = [:]
        var hiddenFields: Set<Field> = []
    }

    /// What has been worked out from the columns, which `measuring` shares.
    private final class Memos: Sendable {
        let rowsByKind = Memo<Kind?, [Row]>()
        let blanksByField = Memo<Field, [Bool]?>()
        let decimalsByField = Memo<Field, Int>()
        let minorUnitsByField = Memo<Field, [Int]>()
    }

    package let currency: Currency
    package let days: [Day]
    /// Minor units of `currency`. Their absolute values add up to less than the limit, so no sum
    /// overflows.
    package let amounts: [Int]
    /// By row, whether it has no value in the field that is measured. Nil for `amount`.
    package let blankAmounts: [Bool]?
    private let columns: [Field: Column]
    private let schema: Schema
    private let memos: Memos

    /// Standard fields missing from `columns` are filled in: nil, not business, paid in `currency`.
    package convenience init(
        currency: Currency, days: [Day], amounts: [Int], columns: [Field: Column],
        extraFields: [Field] = [], derivedFields: [Field] = []
    ) {
        self.init(
            currency: currency, days: days, amounts: amounts, columns: columns,
            schema: Schema(extraFields: extraFields, derivedFields: derivedFields))
    }

    private init(
        currency: Currency, days: [Day], amounts: [Int], columns: [Field: Column], schema: Schema
    ) {
        func everyRow(_ text: String?) -> CodedColumn {
            CodedColumn(repeating: text, count: days.count)
        }
        lazy var blank = everyRow(nil)
        var columns = columns
        columns[.date] = .days(days)
        columns[.amount] = .scaled(amounts, scale: currency.decimals)
        for field in Field.standard where columns[field] == nil {
            switch field {
            case .originalAmount: columns[field] = columns[.amount]
            case .isBusiness: columns[field] = .coded(everyRow("false"), .boolean)
            case .currency: columns[field] = .coded(everyRow(currency.code), .text)
            case .tags: columns[field] = .coded(blank, .list)
            default: columns[field] = .coded(blank, .text)
            }
        }
        self.currency = currency
        self.days = days
        self.amounts = amounts
        self.columns = columns
        self.schema = schema
        blankAmounts = nil
        memos = Memos()
    }

    private init(_ ledger: Ledger, measuring amounts: [Int], blanks: [Bool]?) {
        self.amounts = amounts
        blankAmounts = blanks
        currency = ledger.currency
        days = ledger.days
        columns = ledger.columns
        schema = ledger.schema
        memos = ledger.memos
    }

    package var count: Int { days.count }

    // MARK: Fields

    /// The source's own fields.
    package var extraFields: [Field] { schema.extraFields }
    /// Those of `Field.derived` that bookkeeping has added.
    package var derivedFields: [Field] { schema.derivedFields }
    /// Those that only the settings have.
    package var addedFields: [Field] { schema.addedFields }
    /// The fields whose values were erased, which nothing may name.
    package var hiddenFields: Set<Field> { schema.hiddenFields }
    package var styles: [Field: FieldStyle] { schema.styles }

    /// In the order in which output lists them.
    package var fields: [Field] { Field.standard + extraFields + derivedFields + addedFields }

    /// The field that built-in pages take for who was paid. It is never a source's own `merchant`,
    /// which its owner has not chosen to show.
    package var payeeField: Field { derivedFields.contains(.merchant) ? .merchant : .name }

    /// A field that the ledger lacks is nil in every row.
    package subscript(field: Field) -> Column {
        columns[field] ?? .coded(blankColumn, .text)
    }

    /// Nil in every row. Most ledgers have such a column, whose memory is then shared.
    private var blankColumn: CodedColumn {
        for case .coded(let column, _) in columns.values where column.strings.textCodes.isEmpty {
            return column
        }
        return CodedColumn(repeating: nil, count: count)
    }

    /// A field's values as codes for every row.
    package func coded(_ field: Field) -> CodedColumn {
        if case .coded(let column, _) = self[field] { return column }
        return self[field].coded(rows(of: nil))
    }

    /// The field that answers to a name in any letter case or spacing. Throws if it is hidden, or
    /// if there is none, and then offers the nearest.
    package func field(
        named name: String, at span: @autoclosure () -> SourceSpan?
    ) throws -> Field {
        guard let field = field(answeringTo: name) else {
            guard !styles.keys.contains(where: { Field.key($0.name) == Field.key(name) }) else {
                throw Diagnostic(
                    "the field \(name.quoted) is computed after the rules", at: span(),
                    hint: "a rule can only use the fields that it is computed from")
            }
            let known = fields.map(\.name) + ["payee"]
            throw Diagnostic.unknown("field", name, among: known, at: span())
        }
        guard !hiddenFields.contains(field) else {
            throw Diagnostic(
                "the field \(name.quoted) is hidden", at: span(),
                hint: "take it out of this page, or out of publish.hide")
        }
        return field
    }

    /// An exact name comes first, so that a source's own `payee` is not taken for `name`.
    package func field(answeringTo name: String) -> Field? {
        let exact = Field(name: name)
        if columns[exact] != nil { return exact }
        if let standard = Field(standard: name) { return standard }
        let key = Field.key(name)
        return fields.first { Field.key($0.name) == key }
    }

    /// The most that any value of a field of numbers has.
    package func decimals(of field: Field) -> Int {
        memos.decimalsByField.value(for: field) {
            coded(field).strings.texts.compactMap { DecimalNumber($0)?.shortest.scale }.max() ?? 0
        }
    }

    /// Every category that a row has, and every level above those, sorted.
    package var categoryPaths: [String] {
        let categories = coded(.category).strings.texts
        return Set(categories.flatMap { CategoryPath.lineage($0) }).sorted()
    }

    // MARK: Money

    /// The fields beside `amount` that can be added up, and are not hidden.
    package var moneyFields: [Field] {
        guard !styles.isEmpty else { return [] }
        return fields.filter { styles[$0]?.format == .money && !hiddenFields.contains($0) }
    }

    /// `amount` for `total`, or else a money field. Throws if it is neither.
    package func moneyField(named name: SourceText) throws -> Field {
        if name.text.lowercased() == "total" { return .amount }
        let field = try field(named: name.text, at: name.span)
        guard field == .amount || styles[field]?.format == .money else {
            throw Diagnostic(
                "\(field.name) is not money, so it cannot be added up", at: name.span,
                hint: "if it is, say so in the settings:\nfields: {\(field.name): {as: money}}")
        }
        return field
    }

    /// Each row's `amount`, `originalAmount` or money field, with zero for nil. An original amount
    /// is in the minor units of its own currency.
    package func minorUnits(of field: Field) -> [Int] {
        if field == .amount, case .scaled(let units, _) = self[.amount] { return units }
        return memos.minorUnitsByField.value(for: field) {
            if field == .originalAmount {
                guard case .scaled(let own, _) = self[.amount] else { return [] }
                return (0..<Row(count)).map { foreignAmount(of: $0)?.minorUnits ?? own[$0] }
            }
            return coded(field).perRow { text in
                text.flatMap { DecimalNumber($0) }?.rounded(toScale: currency.decimals) ?? 0
            }
        }
    }

    /// This ledger with a money field as its `amounts`, so that every report adds that up instead.
    /// The field `amount` stays what it was.
    package func measuring(_ field: Field) -> Ledger {
        let blanks = memos.blanksByField.value(for: field) {
            guard case .coded(let column, _) = self[field] else { return nil }
            return column.perRow { $0 == nil }
        }
        return Ledger(self, measuring: minorUnits(of: field), blanks: blanks)
    }

    // MARK: Rows

    /// The rows of one kind, or of all, in a period. They are in ledger order.
    package func rows(of kind: Kind?, in period: Period = .all) -> [Row] {
        let all = memos.rowsByKind.value(for: nil) { Array(0..<Row(count)) }
        guard let kind else { return narrow(all, to: period) }
        let own = memos.rowsByKind.value(for: kind) { findRows(of: kind, among: all) }
        return narrow(own, to: period)
    }

    private func findRows(of kind: Kind, among all: [Row]) -> [Row] {
        let kinds = coded(.kind)
        let isWanted = kinds.strings.map { $0 == kind.rawValue }
        if kinds.codes.allSatisfy({ isWanted[$0] }) { return all }
        return all.filter { row in isWanted[kinds.codes[row]] }
    }

    /// Those of `rows`, which are in ledger order, that fall in a period. Only `Period.all` holds
    /// the undated ones.
    package func narrow(_ rows: [Row], to period: Period) -> [Row] {
        if period.isAll { return rows }
        let first = period.first ?? Day.undated + 1
        let start = rows.partitionPoint { days[$0] >= first }
        var end = rows.count
        if let last = period.last { end = rows.partitionPoint { days[$0] > last } }
        if end - start == rows.count { return rows }
        return start < end ? Array(rows[start..<end]) : []
    }

    /// The days from the first dated of `rows`, which are in ledger order, to the last. Nil if none
    /// has a date.
    package func span(of rows: [Row]) -> ClosedRange<Day>? {
        let firstDated = rows.partitionPoint { days[$0] != .undated }
        guard firstDated < rows.count, let newest = rows.last else { return nil }
        return days[rows[firstDated]]...days[newest]
    }

    /// Where the run of `rows` that starts at `start` passes `last`. They are in ledger order.
    package func end(ofRunIn rows: [Row], from start: Int, through last: Day) -> Int {
        // Steps that double find a near end and a far one alike in few looks.
        var step = 1
        while start + step < rows.count, days[rows[start + step]] <= last { step *= 2 }
        return rows.partitionPoint(in: start + step / 2..<min(start + step, rows.count)) {
            days[$0] > last
        }
    }

    /// The day of the newest row that is not in the future.
    package func newestDay(of kind: Kind?, upTo today: Day) -> Day? {
        let rows = rows(of: kind)
        let firstInFuture = rows.partitionPoint { days[$0] > today }
        guard let newest = rows[..<firstInFuture].last, days[newest] != .undated else { return nil }
        return days[newest]
    }

    package func total(of rows: [Row]) -> Int {
        let amounts = amounts
        var total = 0
        for row in rows { total += amounts[row] }
        return total
    }

    /// Nil for a row that was paid in the ledger's own currency.
    package func foreignAmount(of row: Row) -> ForeignAmount? {
        guard let code = coded(.currency)[row], code != currency.code else { return nil }
        guard let paidIn = Currency(code),
            let paid = self[.originalAmount][row].number,
            let minorUnits = paid.rounded(toScale: paidIn.decimals)
        else { return nil }
        return ForeignAmount(minorUnits, in: paidIn)
    }

    // MARK: New ledgers

    /// A ledger of the given rows alone, which keeps no trace of the others.
    package func keeping(_ rows: [Row]) -> Ledger {
        remade(
            days: rows.map { days[$0] }, amounts: rows.map { amounts[$0] },
            columns: columns.mapValues { $0.keeping(rows) })
    }

    /// The same rows with some columns, and perhaps the amounts, replaced.
    package func replacing(_ changed: [Field: Column], amounts: [Int]? = nil) -> Ledger {
        remade(
            days: days, amounts: amounts ?? self.amounts,
            columns: columns.merging(changed) { _, new in new })
    }

    /// This ledger with one more field, which is nil in every row.
    package func adding(_ field: Field, of type: FieldType) -> Ledger {
        var columns = columns
        columns[field] = .coded(blankColumn, type)
        return remade(days: days, amounts: amounts, columns: columns) {
            $0.addedFields.append(field)
        }
    }

    package func styling(_ field: Field, as style: FieldStyle) -> Ledger {
        remade(days: days, amounts: amounts, columns: columns) { $0.styles[field] = style }
    }

    /// This ledger with the derived fields that the source leaves free, still without values.
    package func addingDerivedFields() -> Ledger {
        let taken = Set((extraFields + addedFields).map { Field.key($0.name) })
        let free = Field.derived.filter { !taken.contains($0.name) }
        let blank = blankColumn
        var columns = columns
        for field in free { columns[field] = .coded(blank, field == .inferred ? .list : .text) }
        return remade(days: days, amounts: amounts, columns: columns) { $0.derivedFields = free }
    }

    /// This ledger with every value of some fields erased. Do this last: a ledger that is made from
    /// the result still lacks the values, but does not know the fields as hidden.
    package func hiding(_ hidden: Set<Field>) -> Ledger {
        guard !hidden.isEmpty else { return self }
        let shown = columns.filter { !hidden.contains($0.key) }
        return remade(days: days, amounts: amounts, columns: shown) { $0.hiddenFields = hidden }
    }

    private func remade(
        days: [Day], amounts: [Int], columns: [Field: Column],
        changing change: (inout Schema) -> Void = { _ in }
    ) -> Ledger {
        var schema = schema
        schema.hiddenFields = []
        change(&schema)
        return Ledger(
            currency: currency, days: days, amounts: amounts, columns: columns, schema: schema)
    }
}
