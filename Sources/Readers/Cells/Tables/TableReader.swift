import Foundation
import Ledger
import Support

/// Takes a database's table through `RowReader`, and makes the ledger's columns of the rest.
package struct TableReader {
    /// What the settings say the source's own columns are, by `Field.key`.
    package var formats: [String: FieldFormat] = [:]
    /// The settings' `source`, which a known program's `options` take the place of.
    package var statedOptions = ReadingOptions()

    private let options: ReadingOptions
    private let today: Day
    private let zone: TimeZone
    private let currency: Currency?
    private let isNormalized: Bool
    private let log: DiagnosticLog

    /// `currency` is the site's, if that is known already. `isNormalized` says that money out is
    /// positive and `kind` holds kinds, as the reader of a known program arranges.
    package init(
        options: ReadingOptions, today: Day, zone: TimeZone, currency: Currency?,
        isNormalized: Bool, log: DiagnosticLog
    ) {
        self.options = options
        self.today = today
        self.zone = zone
        self.currency = currency
        self.isNormalized = isNormalized
        self.log = log
    }

    /// Logs every unreadable cell and every open question, and then fails.
    package func read(_ table: consuming RawTable, notes: inout ReadingNotes) throws -> SourceRows {
        var table = table
        let origin = origin(of: table)
        let headedCurrency =
            origin == .bankTable ? try BankHeadings.giveRoles(to: &table, currency: currency) : nil
        UnusedRows.dropDeleted(from: &table, notes: &notes)
        UnusedRows.dropAmountless(from: &table, notes: &notes, log: log)

        let policy = ReadingPolicy(
            origin: origin, today: today, zone: zone, currency: headedCurrency ?? currency,
            stated: options)
        let reporter = TableReporter(log: log)
        let figures = log.attempt { try RowReader(policy: policy, reporter: reporter).read(&table) }
        let business = try reporter.attempt(in: &table) { try businessColumn(of: $0) }
        guard let figures, let business else { throw ReportedFailure() }

        let fields = FieldColumns(of: table, amounts: figures.billed.numbers, zone: zone)
        var columns = fields.columns.merging(business) { own, _ in own }
        let kinds = figures.kinds ?? CodedColumn(repeating: nil, count: table.count)
        columns[.kind] = .coded(kinds, .text)
        let declared = DeclaredColumns(
            formats: formats, policy: policy, stated: statedOptions, tableMark: figures.decimalMark,
            dateStyle: figures.dates.style, rowCurrencies: figures.billed.currencies,
            countsMinorUnits: !isNormalized && unit(of: table) == .minor)
        let moneyUnits = try read(declared, of: table, into: &columns)

        notes.nameIsNotes = fields.nameIsNotes
        if !isNormalized {
            notes.columns = Self.describeRoles(in: table) + fields.extraFields.map(\.name)
            notes.remarks += remarks(on: figures, of: table, from: origin)
        }
        var rows = SourceRows(
            title: table.title, times: figures.dates.times, billed: figures.billed,
            original: figures.original, unit: unit(of: table), columns: columns,
            extraFields: fields.extraFields, moneyUnits: moneyUnits)
        if let headedCurrency { rows.assume(headedCurrency) }
        return rows
    }

    /// Returns the unit of each column of money.
    private func read(
        _ declared: DeclaredColumns, of table: RawTable, into columns: inout [Field: Column]
    ) throws -> [Field: ReadingOptions.AmountUnit] {
        var units: [Field: ReadingOptions.AmountUnit] = [:]
        _ = try log.attemptAll(formats.isEmpty ? [] : table.extraColumns) { extra in
            do {
                let isTimeStamp = table.timeStampNames.contains(extra.column.name)
                columns[extra.field] =
                    try declared.read(extra, isTimeStamp: isTimeStamp) ?? columns[extra.field]
            } catch {
                TableReporter(log: log).report(error, in: table)
                throw ReportedFailure()
            }
            guard declared.isMoney(extra.field) else { return }
            units[extra.field] = declared.isInMinorUnits(extra.column) ? .minor : .major
        }
        return units
    }

    private func origin(of table: RawTable) -> ReadingPolicy.Origin {
        if isNormalized { return .program }
        if table.roles.hasDateAndMoney { return .plainTable }
        return BankHeadings.fit(table.columns.map(\.name)) ? .bankTable : .plainTable
    }

    /// The column for `isBusiness`, or none if the table has none.
    private func businessColumn(of table: RawTable) throws -> [Field: Column] {
        guard let column = table[.isBusiness] else { return [:] }
        return [.isBusiness: .coded(try CellWords.flags(in: column), .boolean)]
    }

    private func unit(of table: RawTable) -> ReadingOptions.AmountUnit {
        if let stated = options.amounts { return stated }
        return table[.amount]?.isNamedAsMinorUnits == true ? .minor : .major
    }

    // MARK: What the user is told

    private static func describeRoles(in table: RawTable) -> [String] {
        ColumnRole.allCases.compactMap { role in
            guard let name = table[role]?.name else { return nil }
            let saysItsRole = Field.key(name) == Field.key(role.rawValue)
            return saysItsRole ? name : "\(name) as \(role.rawValue)"
        }
    }

    private func remarks(
        on figures: RowReader.Figures, of table: RawTable, from origin: ReadingPolicy.Origin
    ) -> [String] {
        var remarks: [String] = []
        switch figures.dates.style {
        case nil, .ymd: break
        case let style? where [.dmy, .mdy, .spreadsheet].contains(style):
            remarks.append("dates are \(style.rawValue)")
        case let stamp?:
            remarks.append("dates are \(stamp.rawValue), as days in \(zone.identifier)")
        }
        if origin == .bankTable, let sign = figures.spending {
            remarks.append("spending is \(sign)")
        }
        if unit(of: table) == .minor { remarks.append("amounts are in minor units, such as cents") }
        return remarks
    }
}
