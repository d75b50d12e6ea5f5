import Support

/// All rows as columns, oldest first, with the undated ones at the start. A period is therefore a run of rows.
package struct Ledger: Sendable {
    package let currency: Currency
    package let days: [Day]
    /// Minor units of `currency`. Their absolute values add up to less than the limit, so no sum overflows.
    package let amounts: [Int]
    /// The standard fields, then the source's own.
    package let fields: [Field]
    /// The fields whose values were erased, which nothing may name.
    package private(set) var hiddenFields: Set<Field> = []
    private let columns: [Field: Column]
    private let rowsByKind = Memo<Kind?, [Row]>()

    /// Standard fields missing from `columns` are filled in: nil, not business, paid in `currency`.
    package init(
        currency: Currency, days: [Day], amounts: [Int], columns: [Field: Column],
        extraFields: [Field] = []
    ) {
        var columns = columns
        columns[.date] = .days(days)
        columns[.amount] = .scaled(amounts, scale: currency.decimals)
        let blank = CodedColumn(repeating: nil, count: days.count)
        for field in Field.standard where columns[field] == nil {
            switch field {
            case .originalAmount: columns[field] = columns[.amount]
            case .isBusiness:
                columns[field] = .coded(
                    CodedColumn(repeating: "false", count: days.count), .boolean)
            case .currency:
                columns[field] = .coded(
                    CodedColumn(repeating: currency.code, count: days.count), .text)
            default: columns[field] = .coded(blank, field == .tags ? .list : .text)
            }
        }
        self.currency = currency
        self.days = days
        self.amounts = amounts
        self.columns = columns
        fields = Field.standard + extraFields
    }

    package var count: Int { days.count }

    package subscript(field: Field) -> Column {
        columns[field] ?? .coded(CodedColumn(repeating: nil, count: count), .text)
    }

    /// A field's values as codes for every row.
    package func coded(_ field: Field) -> CodedColumn {
        if case .coded(let column, _) = self[field] { return column }
        return self[field].coded(rows(of: nil))
    }

    /// The field that answers to a name in any letter case or spacing, or an error that offers the nearest.
    package func field(named name: String, at span: @autoclosure () -> SourceSpan?) throws -> Field
    {
        let exact = columns[Field(name: name)] == nil ? nil : Field(name: name)
        guard
            let field = exact ?? Field(standard: name)
                ?? fields.first(where: { Field.key($0.name) == Field.key(name) })
        else {
            throw Diagnostic.unknown(
                "field", name, among: fields.map(\.name) + ["payee"], at: span())
        }
        guard !hiddenFields.contains(field) else {
            throw Diagnostic(
                "the field \(name.quoted) is hidden", at: span(),
                hint: "take it out of this page, or out of publish.hide")
        }
        return field
    }

    /// The rows of one kind, or of all, in a period.
    package func rows(of kind: Kind?, in period: Period = .all) -> [Row] {
        let rows = rowsByKind.value(for: kind) {
            guard let kind else { return Array(0..<Row(count)) }
            let kinds = coded(.kind)
            let matches = kinds.strings.map { $0 == kind.rawValue }
            return (0..<Row(count)).filter { matches[kinds.codes[$0]] }
        }
        return narrow(rows, to: period)
    }

    /// Those of `rows`, which are in ledger order, that fall in a period.
    package func narrow(_ rows: [Row], to period: Period) -> [Row] {
        if period.isAll { return rows }
        let start = rows.partitionPoint { days[$0] >= period.first ?? Day.undated + 1 }
        let end = period.last.map { last in rows.partitionPoint { days[$0] > last } } ?? rows.count
        return start < end ? Array(rows[start..<end]) : []
    }

    /// The days from the first dated of `rows`, which are in ledger order, to the last.
    package func span(of rows: [Row]) -> ClosedRange<Day>? {
        let start = rows.partitionPoint { days[$0] != .undated }
        return start < rows.count ? days[rows[start]]...days[rows[rows.count - 1]] : nil
    }

    /// The day of the newest row that is not in the future.
    package func newestDay(of kind: Kind?, upTo today: Day) -> Day? {
        let rows = rows(of: kind)
        let end = rows.partitionPoint { days[$0] > today }
        return end > 0 && days[rows[end - 1]] != .undated ? days[rows[end - 1]] : nil
    }

    package func total(of rows: [Row]) -> Int { rows.reduce(0) { $0 + amounts[$1] } }

    /// A ledger of the given rows alone, which keeps no trace of the others.
    package func keeping(_ rows: [Row]) -> Ledger {
        Ledger(
            currency: currency, days: rows.map { days[$0] }, amounts: rows.map { amounts[$0] },
            columns: columns.mapValues { $0.keeping(rows) }, extraFields: extraFields)
    }

    package func replacing(_ changed: [Field: Column], amounts: [Int]? = nil) -> Ledger {
        Ledger(
            currency: currency, days: days, amounts: amounts ?? self.amounts,
            columns: columns.merging(changed) { $1 }, extraFields: extraFields)
    }

    /// This ledger with every value of some fields erased.
    package func hiding(_ hidden: Set<Field>) -> Ledger {
        guard !hidden.isEmpty else { return self }
        var ledger = Ledger(
            currency: currency, days: days, amounts: amounts,
            columns: columns.filter { !hidden.contains($0.key) },
            extraFields: extraFields)
        ledger.hiddenFields = hidden
        return ledger
    }

    package var extraFields: [Field] { Array(fields.dropFirst(Field.standard.count)) }

    /// Every category that a row has, and every level above those, sorted.
    package var categoryPaths: [String] {
        Set(coded(.category).strings.texts.flatMap { CategoryPath.lineage($0) }).sorted()
    }

    /// What was paid for a row that was not paid in the ledger's currency.
    package func foreignAmount(of row: Row) -> (currency: Currency, minorUnits: Int)? {
        guard let code = coded(.currency)[row], code != currency.code, let paidIn = Currency(code),
            let units = self[.originalAmount][row].number?.rounded(toScale: paidIn.decimals)
        else { return nil }
        return (paidIn, units)
    }
}
