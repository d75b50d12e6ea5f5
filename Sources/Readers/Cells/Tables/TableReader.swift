import Foundation
import Ledger
import Support

/// Turns a table of cells into rows of money.
package struct TableReader {
    package let options: ReadingOptions
    package let today: Day
    package let zone: TimeZone
    /// The site's currency, if it is known already.
    package let currency: Currency?
    /// Whether money out is positive already and `kind` holds kinds, as another program's reader arranges.
    package let isNormalized: Bool
    package let log: DiagnosticLog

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
        dropUnusedRows(of: &table, notes: &notes)
        let times = attempt(in: table) { try readTimes(of: table, notes: &notes) }
        var billed = attempt(in: table) { try readAmounts(of: table) }
        var original = attempt(in: table) { try readOriginals(of: &table, billed: &billed) }
        let business = attempt(in: table) { try table[.isBusiness]?.flags() }
        let kinds = attempt(in: table) { () -> CodedColumn? in
            guard !isNormalized else { return table[.kind]?.texts }
            guard var numbers = billed?.numbers else { return nil }
            billed?.numbers = []
            defer { billed?.numbers = numbers }
            return try Directions(options: options, log: log).orient(&numbers, of: &table)
        }
        guard let times, let billed, !log.hasErrors else { throw ReportedFailure() }
        if let numbers = original?.numbers {
            // The two amounts of a row go the same way, however the source signs the second.
            original?.numbers = zip(numbers, billed.numbers).map { paid, charged in
                paid.map { ($0.units < 0) == (charged.sign < 0) ? $0 : $0.negated }
            }
        }

        var (columns, extraFields) = FieldColumns.read(table)
        columns[.isBusiness] = business.map { .coded($0, .boolean) }
        columns[.kind] = kinds.map { .coded($0, .text) }
        notes.nameIsNotes = table.roles[.name] == nil && table.roles[.notes] != nil
        if !isNormalized {
            notes.columns = Self.describeColumns(of: table, extraFields: extraFields)
        }
        let amountName = Field.key(table[.amount]?.name ?? "")
        let unit =
            options.amounts
            ?? (amountName.hasSuffix("cents") || amountName.hasSuffix("minor") ? .minor : .major)
        if unit == .minor, !isNormalized {
            notes.remarks.append("amounts are in minor units, such as cents")
        }
        return SourceRows(
            title: table.title, times: times, billed: billed, original: original, unit: unit,
            columns: columns,
            extraFields: extraFields)
    }

    private func dropUnusedRows(of table: inout RawTable, notes: inout ReadingNotes) {
        if let marks = table[.isDeleted]?.texts {
            let isLive = marks.perRow { text in
                // Other databases write "no date" as zeros, and exports write NULL as a word.
                let mark = text ?? ""
                return CellWords.flag(mark) == false || AmountColumn.isBlank(mark)
                    || mark.hasPrefix("0000-00-00")
            }
            notes.leaveOut(table.keepRows { isLive[$0] }, "deleted")
        }
        let amounts = ColumnRole.money.compactMap { table[$0] }.map {
            (column: $0, isBlank: $0.strings.map(AmountColumn.isBlank))
        }
        func hasAmount(_ row: Int) -> Bool {
            amounts.indices.contains { index in
                switch amounts[index].column[row] {
                case .null: false
                case .text(let code): !amounts[index].isBlank[code]
                default: true
                }
            }
        }
        guard let first = (0..<table.count).first(where: { !hasAmount($0) }) else { return }
        let place = table.place(ofRow: first)
        let dropped = table.keepRows(where: hasAmount)
        notes.leaveOut(dropped, "with no amount")
        log.warn("left out \(dropped.counted("row")) with no amount (the first is \(place))")
    }

    private func readTimes(of table: RawTable, notes: inout ReadingNotes) throws -> [LocalTime] {
        let column =
            table[.date] ?? RawColumn(name: "date", texts: repeatElement(nil, count: table.count))
        let (times, style) = try DateReader(today: today, zone: zone).read(
            column, style: options.dates)
        if let style, style != .ymd, !isNormalized {
            let isStamp = [.unix, .unixMilliseconds, .coreData, .julian].contains(style)
            notes.remarks.append(
                "dates are \(style.rawValue)" + (isStamp ? ", as days in \(zone.identifier)" : ""))
        }
        guard let clock = table[.time]?.texts else { return times }
        let seconds = clock.perRow {
            $0.flatMap { WrittenDate("2000-01-01 \($0)".utf8) }.map { Int32($0.secondOfDay) }
        }
        return zip(times, seconds).map { LocalTime(day: $0.day, secondOfDay: $1 ?? $0.secondOfDay) }
    }

    private func readAmounts(of table: RawTable) throws -> SourceRows.Amounts {
        func read(_ role: ColumnRole) throws -> AmountColumn? {
            try table[role].map { try AmountColumn($0, mark: options.decimal, currency: currency) }
        }
        let named = try table[.currency]?.currencies(keepsOtherNames: true)
        if let amounts = try read(.amount) {
            var numbers = amounts.numbers
            for (row, isOut) in (amounts.isMoneyOut ?? []).enumerated() {
                guard let isOut, let number = numbers[row] else { continue }
                numbers[row] =
                    (number.units < 0) == (isOut == (options.spending == .negative))
                    ? number : number.negated
            }
            return SourceRows.Amounts(numbers: numbers, currencies: named ?? amounts.currencies)
        }
        let out = try read(.moneyOut)
        let received = try read(.moneyIn)
        let numbers = Directions.net(out: out?.numbers ?? [], in: received?.numbers)
        return SourceRows.Amounts(numbers: numbers, currencies: named ?? out?.currencies)
    }

    private func readOriginals(of table: inout RawTable, billed: inout SourceRows.Amounts?) throws
        -> SourceRows.Amounts?
    {
        guard let column = table[.originalAmount],
            let paidIn = table[.originalCurrency] ?? table[.currency]
        else {
            table[.originalAmount] = nil
            table[.originalCurrency] = nil
            return nil
        }
        let numbers = try AmountColumn(column, mark: options.decimal, currency: nil).numbers
        let currencies = try paidIn.currencies(keepsOtherNames: true)
        if table[.originalCurrency] == nil {
            // With one currency column beside two amounts, it belongs to the original and the other is the site's.
            billed?.currencies = CodedColumn(
                numbers.indices.map { numbers[$0] == nil ? currencies[Row($0)] : nil })
        }
        return SourceRows.Amounts(numbers: numbers, currencies: currencies)
    }

    private static func describeColumns(of table: RawTable, extraFields: [Field]) -> [String] {
        let used = ColumnRole.allCases.compactMap { role in
            table[role].map {
                Field.key($0.name) == Field.key(role.rawValue)
                    ? $0.name : "\($0.name) as \(role.rawValue)"
            }
        }
        return used + extraFields.map(\.name)
    }

    private func attempt<Result>(in table: RawTable, _ work: () throws -> Result?) -> Result? {
        log.attempt {
            do {
                return try work()
            } catch let problem as UnreadableCells {
                for cell in problem.cells {
                    let place = "\(table.place(ofRow: cell.row)), column \(problem.column.quoted)"
                    log.report(
                        Diagnostic("\(place): \(cell.value.quoted) is not \(problem.expected)"))
                }
                return nil
            } catch let ambiguity as Ambiguity {
                throw ambiguity.asking(about: table.title)
            }
        }
    }
}
