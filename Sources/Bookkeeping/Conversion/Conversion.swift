import Ledger
import Readers
import Support

/// Puts a source's rows into one currency and into order, which makes them a ledger.
package struct Conversion {
    private let currency: Currency
    /// Asked in order.
    private let rates: [ExchangeRates]
    private let log: DiagnosticLog

    /// Original amounts are kept in thousandths, which holds every currency's minor unit.
    private static let originalScale = 3

    package init(to currency: Currency, rates: [ExchangeRates], log: DiagnosticLog) {
        self.currency = currency
        self.rates = rates
        self.log = log
    }

    /// Money out is still positive in the result, and kinds may be open. A missing rate is an error.
    package func ledger(from rows: consuming SourceRows) throws -> Ledger {
        let rows = rows
        var columns = rows.columns
        var amounts: [Int] = []
        if rows.original == nil, names(only: currency, rows.billed.currencies) {
            let shift = rows.unit == .minor ? currency.decimals : 0
            amounts = try rows.billed.numbers.enumerated().map { row, number in
                let exact = DecimalNumber(
                    units: number?.units ?? 0, scale: (number?.scale ?? 0) + shift)
                guard let amount = exact.rounded(toScale: currency.decimals) else {
                    throw tooLarge(row, of: rows)
                }
                return amount
            }
        } else {
            (amounts, columns[.currency], columns[.originalAmount]) = try convert(rows)
        }
        var sum = 0
        for amount in amounts {
            sum += abs(amount)
            guard sum < Limits.money else {
                throw Diagnostic(
                    "\(rows.title): the amounts add up to more than the limit of 2^53 minor units")
            }
        }
        let ledger = Ledger(
            currency: currency, days: rows.times.map(\.day), amounts: amounts, columns: columns,
            extraFields: rows.extraFields)
        return RowOrder.chronological(rows.times, ids: ledger[.id]).map(ledger.keeping) ?? ledger
    }

    private func names(only currency: Currency, _ column: CodedColumn?) -> Bool {
        column?.strings.texts.allSatisfy { $0 == currency.code } ?? true
    }

    private func convert(_ rows: SourceRows) throws -> (
        amounts: [Int], currencies: Column?, originals: Column?
    ) {
        let billed = Side(rows.billed, rows.unit, currency)
        let original = rows.original.map { Side($0, rows.unit, currency) }
        var amounts = [Int]()
        var originals = [Int]()
        var codes = [Int32]()
        var paidIn = StringInterner()
        var missing: [String: (count: Int, first: Int)] = [:]
        for row in rows.times.indices {
            let charged = billed[row] ?? (DecimalNumber(units: 0), currency.code, currency.decimals)
            let paid = original?[row].flatMap { $0.code == charged.code ? nil : $0 } ?? charged
            var amount: Int?
            if let own = charged.code == currency.code
                ? charged : paid.code == currency.code ? paid : nil
            {
                amount = own.number.rounded(toScale: currency.decimals)
            } else if let (number, rate) = rated(charged, on: rows.times[row].day)
                ?? rated(paid, on: rows.times[row].day)
            {
                amount = Fraction(number).multiplied(by: rate)?.rounded(toScale: currency.decimals)
            } else {
                missing[charged.code, default: (0, row)].count += 1
                amount = 0
            }
            guard let amount, let units = paid.number.rounded(toScale: paid.decimals) else {
                throw tooLarge(row, of: rows)
            }
            amounts.append(amount)
            originals.append(units * .powerOfTen(Self.originalScale - paid.decimals))
            codes.append(paidIn.code(for: paid.code))
        }
        for (code, gap) in missing.sorted(by: { $0.key < $1.key }) {
            log.report(
                Diagnostic(
                    "there is no rate from \(code.quoted) to \(currency.code) for \(gap.count.counted("row"))"
                        + " (the first is \(place(of: gap.first, in: rows)))",
                    hint:
                        "add the worth of one \(code) in \(currency.code) to expense-site.yml:\nrates: {\(code): RATE}"
                )
            )
        }
        try log.stopIfFailed()
        let currencies = CodedColumn(codes: codes, strings: paidIn.table)
        return (amounts, .coded(currencies, .text), .scaled(originals, scale: Self.originalScale))
    }

    private func rated(_ money: Side.Money, on day: Day) -> (DecimalNumber, Fraction)? {
        rates.lazy.compactMap { $0.rate(from: money.code, to: currency, on: day) }.first.map {
            (money.number, $0)
        }
    }

    private func place(of row: Int, in rows: SourceRows) -> String {
        let id = rows.columns[.id]?[Row(row)].stored ?? "\(row + 1)"
        let day = rows.times[row].day
        let details = [
            day == .undated ? nil : day.iso, rows.columns[.name]?[Row(row)].stored?.quoted,
        ]
        return ([rows.title, "id \(id)"] + details.compactMap(\.self)).joined(separator: ", ")
    }

    private func tooLarge(_ row: Int, of rows: SourceRows) -> Diagnostic {
        let amount = rows.billed.numbers[row]?.text ?? ""
        return Diagnostic(
            "\(place(of: row, in: rows)): the amount \(amount) is past the limit of 2^53 minor units"
        )
    }
}

/// The billed or the original amounts, with each currency looked up once.
private struct Side {
    typealias Money = (number: DecimalNumber, code: String, decimals: Int)

    private let amounts: SourceRows.Amounts
    private let isMinor: Bool
    private let currencies: [(code: String, decimals: Int)]

    init(_ amounts: SourceRows.Amounts, _ unit: ReadingOptions.AmountUnit, _ fallback: Currency) {
        self.amounts = amounts
        isMinor = unit == .minor
        let strings = amounts.currencies?.strings ?? StringTable()
        currencies = strings.map { $0 ?? fallback.code }.map {
            ($0, Currency($0)?.decimals ?? 2)
        }
    }

    subscript(row: Int) -> Money? {
        guard let number = amounts.numbers[row] else { return nil }
        let (code, decimals) = currencies[Int(amounts.currencies?.codes[row] ?? 0)]
        return (
            DecimalNumber(units: number.units, scale: number.scale + (isMinor ? decimals : 0)),
            code, decimals
        )
    }
}
